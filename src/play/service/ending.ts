import type { Recorded } from "../../replay/record.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgSetup } from "../../rpg/setup.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import type { Rulebook } from "../files/rulebook.ts";
import type { Backend } from "./backend.ts";
import { toBase64 } from "./base64.ts";
import { scoreChanges } from "./community/scores.ts";
import { editionOf } from "./editions.ts";
import { beginHeavyWork, cellsAskedFor } from "./heavy.ts";
import { LIMITS } from "./limits.ts";
import type { AccountRecord, GameRecord } from "./records.ts";
import { commandsIn } from "./saved-game.ts";
import type { HistoryEntry } from "./shapes.ts";
import { add, type Change, remove } from "./store.ts";

interface Ending {
  account: AccountRecord;
  /** With its last command in the log. */
  game: GameRecord;
  /** For a short run, all of its maps. */
  maps?: readonly { setup: RpgSetup; log: string }[];
  rulebook: Rulebook;
  /** Of the final state. */
  hash: string;
  result: Pick<HistoryEntry, "score" | "steps" | "game">;
}

/** A replay of up to this many characters of log, on a map of up to this many cells, takes a few milliseconds. */
const LIGHT = { log: 3000, cells: 1000 };

function isLight({ game, maps, rulebook }: Ending): boolean {
  if (game.kind !== "rpg" || rulebook.hasLargePack) return false;
  const logged = (maps ?? [game]).reduce((length, { log }) => length + String(log).length, 0);
  return logged <= LIGHT.log && cellsAskedFor(game.setup) <= LIGHT.cells;
}

/** null when the log does not lead to the final state: it is damaged, or grew too long to keep. */
async function recorded({ gzip }: Backend, { game, maps, rulebook, hash }: Ending): Promise<Recorded | null> {
  const { recordParts, recordReplay } = await import("../../replay/record.ts");
  const { rpg, rpgContent, wings, wingsContent, words } = rulebook;
  try {
    const replay =
      game.kind === "rpg"
        ? recordParts(
            { kind: "rpg", game: rpg, content: rpgContent, words, gzip },
            (maps ?? [game]).map(({ setup, log }) => ({ setup, commands: commandsIn<RpgCommand>(log) })),
          )
        : recordReplay({
            kind: "wings",
            game: wings,
            content: wingsContent,
            words,
            gzip,
            setup: game.setup,
            commands: commandsIn<WingsCommand>(game.log),
          });
    return replay.hash === hash ? replay : null;
  } catch {
    return null;
  }
}

async function oldReplayRemovals(backend: Backend, accountId: string): Promise<Change[]> {
  const query = { where: { accountId }, orderBy: "finishedAt", descending: true, offset: LIMITS.replays - 1 } as const;
  const old = (await backend.store.find("history", query)).filter((entry) => !entry.ranked);
  return old.flatMap(({ id }) => [remove("history", id), remove("replay", id)]);
}

/** The replay, history entry and score of a game that has just ended, to commit with its last turn. */
export async function endingChanges(
  backend: Backend,
  ending: Ending,
): Promise<{ replayId: string | null; changes: Change[] }> {
  const { account, game, result } = ending;
  if (!isLight(ending)) beginHeavyWork(backend);
  const { file } = (await recorded(backend, ending)) ?? {};
  if (file === undefined) return { replayId: null, changes: [] };
  const { id, accountId, purpose } = game;
  const finishedAt = backend.now();
  const entry = { ...result, purpose, edition: editionOf(game), won: game.status === "won" };
  const scores =
    game.board === null ? [] : await scoreChanges(backend, account, game, { ...entry, replayId: id, finishedAt });
  const ranked = scores.some((change) => change.type === "put" && change.table === "score");
  return {
    replayId: file ? id : null,
    changes: [
      ...scores,
      ...(await oldReplayRemovals(backend, accountId)),
      add("history", { id, accountId, finishedAt, ranked, entry }),
      // A game that is too long for a replay keeps its place in the history, and its score.
      ...(file ? [add("replay", { id, accountId, file: toBase64(file) })] : []),
    ],
  };
}
