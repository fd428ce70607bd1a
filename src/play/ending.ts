import type { RpgCommand } from "../rpg/commands.ts";
import type { WingsCommand } from "../wings/commands.ts";
import { toBase64 } from "./base64.ts";
import { scoreChanges } from "./community/scores.ts";
import type { Rulebook } from "./files/rulebook.ts";
import { LIMITS } from "./limits.ts";
import type { Realm } from "./realm.ts";
import type { AccountRecord, GameRecord } from "./records.ts";
import { commandsIn } from "./saved-game.ts";
import type { HistoryEntry } from "./shapes.ts";
import { add, type Change, remove } from "./store.ts";

interface Ending {
  account: AccountRecord;
  /** With its last command in the log. */
  game: GameRecord;
  rulebook: Rulebook;
  /** Of the final state. */
  hash: string;
  result: Pick<HistoryEntry, "score" | "steps" | "game">;
}

/** null when the log does not lead to the final state: it is damaged, or the rules changed under a saved game. */
async function replayFile({ gzip }: Realm, { game, rulebook, hash }: Ending): Promise<string | null> {
  const { recordReplay } = await import("../replay/record.ts");
  const { rpg, rpgContent, wings, wingsContent, words } = rulebook;
  try {
    const recorded =
      game.kind === "rpg"
        ? recordReplay({
            kind: "rpg",
            game: rpg,
            content: rpgContent,
            words,
            gzip,
            setup: game.setup,
            commands: commandsIn<RpgCommand>(game.log),
          })
        : recordReplay({
            kind: "wings",
            game: wings,
            content: wingsContent,
            words,
            gzip,
            setup: game.setup,
            commands: commandsIn<WingsCommand>(game.log),
          });
    return recorded.hash === hash ? toBase64(recorded.file) : null;
  } catch {
    return null;
  }
}

async function pruning(realm: Realm, accountId: string): Promise<Change[]> {
  const query = { where: { accountId }, orderBy: "finishedAt", descending: true, offset: LIMITS.replays - 1 } as const;
  const old = (await realm.store.find("history", query)).filter((entry) => !entry.ranked);
  return old.flatMap(({ id }) => [remove("history", id), remove("replay", id)]);
}

/** The replay, history entry and score of a game that has just ended, to commit with its last turn. */
export async function endingChanges(
  realm: Realm,
  ending: Ending,
): Promise<{ replayId: string | null; changes: Change[] }> {
  const { account, game, result } = ending;
  const file = await replayFile(realm, ending);
  if (file === null) return { replayId: null, changes: [] };
  const { id, accountId, purpose } = game;
  const finishedAt = realm.now();
  const entry = { ...result, purpose, won: game.status === "won" };
  const scores =
    game.board === null ? [] : await scoreChanges(realm, account, game, { ...entry, replayId: id, finishedAt });
  const ranked = scores.some((change) => change.type === "put" && change.table === "score");
  return {
    replayId: id,
    changes: [
      ...scores,
      ...(await pruning(realm, accountId)),
      add("history", { id, accountId, finishedAt, ranked, entry }),
      add("replay", { id, accountId, file }),
    ],
  };
}
