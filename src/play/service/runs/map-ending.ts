import type { Backend } from "../backend.ts";
import { endingChanges } from "../ending.ts";
import type { AccountRecord, MapRecord } from "../records.ts";
import type { LiveMap } from "../shown.ts";
import type { Change } from "../store.ts";
import { aftermathOf } from "./aftermath.ts";

/**
 * The record of a map that has just ended, and all that is stored with its last turn. A run gets one replay, history
 * entry and score, when it is over. `account` is as it is about to be stored.
 */
export async function endMap(
  backend: Backend,
  live: LiveMap,
  account: AccountRecord,
  own: { score: number; steps: number },
): Promise<{ game: MapRecord; changes: Change[] }> {
  const { game, rulebook, state } = live;
  const { fields, changes } =
    game.purpose === "tour" ? { fields: {}, changes: [] } : await aftermathOf(backend, live, account);
  const ended: MapRecord = { ...game, ...fields, log: "" };
  const { finishedMaps, aftermath } = ended;
  const report = aftermath?.report;
  if (finishedMaps && !report) return { game: ended, changes };

  const [first = game] = finishedMaps ?? [];
  const hero = { ...first.setup.hero, ...game.renamed };
  const result = {
    score: report?.score ?? own.score,
    steps: finishedMaps?.reduce((sum, { steps }) => sum + steps, 0) ?? own.steps,
    game: { kind: "rpg" as const, mode: game.setup.mode, hero, ...(report && { run: report }) },
  };
  // A run goes by the id of its first map, which is the one that a challenge's attempt names.
  const whole = { ...game, id: finishedMaps?.[0]?.gameId ?? game.id };
  const hash = rulebook.rpg.hash(state);
  const ending = await endingChanges(backend, { account, game: whole, maps: finishedMaps, rulebook, hash, result });
  const withoutLogs = finishedMaps && { finishedMaps: finishedMaps.map((map) => ({ ...map, log: "" })) };
  return { game: { ...ended, ...withoutLogs, replayId: ending.replayId }, changes: [...changes, ...ending.changes] };
}
