import { readReplay } from "../../replay/read.ts";
import { recordParts } from "../../replay/record.ts";
import type { Backend } from "./backend.ts";
import { fromBase64, toBase64 } from "./base64.ts";
import { Refused } from "./refused.ts";
import { rulebookOfReplay } from "./replay-packs.ts";

/** The same game recorded again with no hero's name in it, so that it still verifies. Both files are in base64. */
export async function namelessReplay(backend: Backend, accountId: string, file: string): Promise<string> {
  const replay = readReplay(fromBase64(file)).value;
  const setup = replay?.kind === "rpg" && replay.frames[0]?.setup;
  if (!setup || setup.hero.name === null) return file;
  const { rulebook } = (await rulebookOfReplay(backend, accountId, replay)) ?? {};
  if (!rulebook) throw new Refused("missing", "play.replay.named");
  const source = {
    kind: "rpg",
    game: rulebook.rpg,
    content: rulebook.rpgContent,
    words: replay.words,
    gzip: backend.gzip,
  } as const;
  const commands = replay.frames.flatMap(({ command }) => command ?? []);
  const nameless = recordParts(source, [{ setup: { ...setup, hero: { ...setup.hero, name: null } }, commands }]).file;
  if (!nameless) throw new Refused("missing", "upkeep.replay.too-long");
  return toBase64(nameless);
}
