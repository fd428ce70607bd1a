import { existsSync } from "node:fs";
import { type Pack, rpgContentWith, withStories } from "../formats/pack/pack.ts";
import { storiesPack } from "../formats/stories.ts";
import { EVERYONE, packRecord } from "../play/files/records.ts";
import { keepUnshelved } from "../play/files/shelf.ts";
import type { Backend } from "../play/service/backend.ts";
import type { Refused } from "../play/service/refused.ts";
import { rpgContent } from "../rpg/built-in.ts";
import { checkClassFlag } from "./class-flag.ts";
import type { Context } from "./context.ts";
import { readFileAs } from "./files/read.ts";

type Paths = Partial<Record<"accounts" | "stories" | "pack" | "map", string>>;

async function accountsRealm(context: Context, path: string): Promise<Backend> {
  const { text, warn } = context;
  await readFileAs(context, path, "accounts");
  let trouble: Refused | null = null;
  const tell = ({ key, values }: Refused): void =>
    warn(`${text.say(key, values)}\n${text.say("files.accounts-file.owed")}`);
  // Full screen, a line would be drawn over at once, so it waits until the game has given the terminal back.
  const waits = process.stdout.isTTY;
  process.once("exit", () => {
    if (!trouble) return;
    process.exitCode = 1;
    if (waits) tell(trouble);
  });
  const { openAccountsFile } = await import("../store/accounts-file/backend.ts");
  return openAccountsFile(path, context.dataDir, (latest) => {
    trouble = latest;
    if (latest && !waits) tell(latest);
  });
}

/** `--map` names a file, or else a map of the pack. */
async function mapOf(context: Context, name: string, pack: Pack | null): Promise<string[]> {
  const own = existsSync(name) ? undefined : pack?.maps?.find((map) => map.id === name || map.name === name);
  return (own ?? (await readFileAs(context, name, "map"))).rows;
}

/** Reads the files that a game is asked to use. Nothing is stored unless all of them are free of errors. */
export async function openPlayFiles(
  context: Context,
  paths: Paths,
  heroClass?: string,
): Promise<{ backend: Backend; map?: string[]; packId?: string }> {
  const given = paths.pack === undefined ? null : await readFileAs(context, paths.pack, "pack");
  if (given) checkClassFlag(rpgContentWith(rpgContent, given), heroClass);
  const stories = paths.stories === undefined ? null : await readFileAs(context, paths.stories, "stories");
  const map = paths.map === undefined ? undefined : await mapOf(context, paths.map, given);
  const backend = await (paths.accounts === undefined ? context.backend() : accountsRealm(context, paths.accounts));
  const pack = stories ? withStories(given, [storiesPack(stories)]) : given;
  return { backend, map, packId: pack ? await keepUnshelved(backend, packRecord(EVERYONE, pack)) : undefined };
}
