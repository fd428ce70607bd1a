import type { Size } from "../../kernel/grid.ts";
import { checkLength } from "../../play/service/accounts/details.ts";
import { refuseSetup } from "../../play/service/begin.ts";
import { rpgContent } from "../../rpg/built-in.ts";
import { checkSetup, type HeroClass } from "../../rpg/setup.ts";
import { checkClassFlag } from "../class-flag.ts";
import { WrongUsage } from "../context.ts";
import { openGame } from "../launch.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  mode?: "classic" | "campaign" | "daily" | "run";
  ladder?: number;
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
/** Flags that would change the daily, which must be the same for everyone. */
const NOT_DAILY: Name[] = ["seed", "class", "level", "ladder", "pack", "stories"];
const UNSUITED: Record<NonNullable<Options["mode"]>, Name[]> = {
  classic: ["ladder"],
  campaign: CLASSIC_ONLY,
  daily: [...CLASSIC_ONLY, ...NOT_DAILY],
  run: [...CLASSIC_ONLY, "level"],
};
const CONFLICTS: [Name, Name][] = [
  ["map", "size"],
  ["guest", "accounts"],
];

function modeOf(options: Options): NonNullable<Options["mode"]> {
  const given = (name: Name): boolean => options[name] !== undefined;
  const mode = options.mode ?? (CLASSIC_ONLY.some(given) ? "classic" : "campaign");
  const unsuited = UNSUITED[mode].find(given);
  if (unsuited) throw new WrongUsage("plain.usage.clash", { one: `--mode ${mode}`, other: `--${unsuited}` });
  const rivals = CONFLICTS.find((pair) => pair.every(given));
  if (rivals) throw new WrongUsage("plain.usage.clash", { one: `--${rivals[0]}`, other: `--${rivals[1]}` });
  const forGuest = (["class", "level"] as const).find(given);
  // A run's hero is a loan, so anyone may name its class.
  if (forGuest && !options.guest && mode !== "run")
    throw new WrongUsage("plain.usage.guest", { flag: `--${forGuest}` });
  return mode;
}

/** Checks the flags first, so that nobody types a password only to be refused. */
function checkMapFlags({ seed = "", size }: Options): void {
  checkLength("seed", seed);
  const hero = { name: null, class: "warrior", level: 1, experience: 0 } as const;
  refuseSetup(checkSetup({ mode: "classic", seed, size, hero }));
}

export const run: Run<Options> = async (context, options) => {
  if (options.pack === undefined) checkClassFlag(rpgContent, options.class);
  const mode = modeOf(options);
  checkMapFlags(options);
  const { seed, size, ladder, plain, accounts, stories, pack, map } = options;
  const paths = { accounts, stories, pack, map };
  const hasFiles = Object.values(paths).some((path) => path !== undefined);
  const files = hasFiles
    ? await (await import("../play-files.ts")).openPlayFiles(context, paths, options.class)
    : undefined;
  const backend = accounts === undefined ? undefined : files?.backend;
  if (mode === "run") {
    const wishes = { class: options.class, ladder, seed, packId: files?.packId };
    return openGame(context, { plain }, { type: "run", wishes, guest: options.guest === true });
  }
  const guest = options.guest ? { class: options.class, level: options.level } : null;
  const wishes = { seed, size, ladder, map: files?.map, packId: files?.packId };
  return openGame(context, { plain, backend }, { type: "play", mode, map: wishes, guest });
};
