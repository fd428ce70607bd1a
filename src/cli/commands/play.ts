import type { Size } from "../../kernel/grid.ts";
import { checkLength } from "../../play/accounts/details.ts";
import { refuseSetup } from "../../play/begin.ts";
import { checkSetup, type HeroClass } from "../../rpg/setup.ts";
import { WrongUsage } from "../context.ts";
import { openGame } from "../launch.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  mode?: "classic" | "campaign" | "daily";
  seed?: string;
  size?: Size;
  map?: string;
  plain?: boolean;
  guest?: boolean;
  class?: HeroClass;
  level?: number;
  accounts?: string;
  stories?: string;
  pack?: string;
}

type Name = keyof Options;

const CLASSIC_ONLY: Name[] = ["map", "size", "accounts"];
/** The daily is the same for everyone. */
const NOT_DAILY: Name[] = ["seed", "class", "level", "pack", "stories"];
const RIVALS: [Name, Name][] = [
  ["map", "size"],
  ["guest", "accounts"],
];

function modeOf(options: Options): NonNullable<Options["mode"]> {
  const given = (name: Name): boolean => options[name] !== undefined;
  const mode = options.mode ?? (CLASSIC_ONLY.some(given) ? "classic" : "campaign");
  const unsuited = { classic: [], campaign: CLASSIC_ONLY, daily: [...CLASSIC_ONLY, ...NOT_DAILY] }[mode].find(given);
  if (unsuited) throw new WrongUsage("plain.usage.clash", { one: `--mode ${mode}`, other: `--${unsuited}` });
  const rivals = RIVALS.find((pair) => pair.every(given));
  if (rivals) throw new WrongUsage("plain.usage.clash", { one: `--${rivals[0]}`, other: `--${rivals[1]}` });
  const forGuest = (["class", "level"] as const).find(given);
  if (forGuest && !options.guest) throw new WrongUsage("plain.usage.guest", { flag: `--${forGuest}` });
  return mode;
}

/** Before anyone has typed a password for nothing. */
function checkWishes({ seed = "", size }: Options): void {
  checkLength("seed", seed);
  const hero = { name: null, class: "warrior", level: 1, experience: 0 } as const;
  refuseSetup(checkSetup({ mode: "classic", seed, size, hero }));
}

export const run: Run<Options> = async (context, options) => {
  const mode = modeOf(options);
  checkWishes(options);
  const { seed, size, plain, accounts, stories, pack, map } = options;
  const paths = { accounts, stories, pack, map };
  const hasFiles = Object.values(paths).some((path) => path !== undefined);
  const files = hasFiles ? await (await import("../play-files.ts")).openPlayFiles(context, paths) : undefined;
  const realm = accounts === undefined ? undefined : files?.realm;
  const guest = options.guest ? { class: options.class, level: options.level } : null;
  const wishes = { seed, size, map: files?.map, packId: files?.packId };
  return openGame(context, { plain, realm }, { type: "play", mode, map: wishes, guest });
};
