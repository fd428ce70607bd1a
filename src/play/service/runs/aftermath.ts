import type { RpgCommand } from "../../../rpg/commands.ts";
import { adviceFor } from "../../../rpg/runs/advice.ts";
import { type RunReport, reportRun } from "../../../rpg/runs/report.ts";
import { type MapReview, reviewMap } from "../../../rpg/runs/review.ts";
import type { RpgSetup } from "../../../rpg/setup.ts";
import type { RpgView } from "../../../rpg/view.ts";
import type { Rulebook } from "../../files/rulebook.ts";
import type { Backend } from "../backend.ts";
import { gather } from "../feats/collection.ts";
import type { AccountRecord, MapRecord } from "../records.ts";
import { commandsIn } from "../saved-game.ts";
import { type LiveMap, seedToShow } from "../shown.ts";
import type { Change } from "../store.ts";
import type { Aftermath, LadderRecord } from "./shapes.ts";

const NOTHING_KNOWN: MapReview = { duels: [], flightsWon: 0 };

/** A damaged log costs what only its commands could prove, and never the game. */
function reviewOf({ rpg }: Rulebook, { setup, log }: { setup: RpgSetup; log: string }): MapReview {
  try {
    return reviewMap(rpg, setup, commandsIn<RpgCommand>(log)) ?? NOTHING_KNOWN;
  } catch {
    return NOTHING_KNOWN;
  }
}

function foundOn({ purpose }: MapRecord, { mode, hero, journey, summary }: RpgView): string[] {
  if (!journey) return [];
  // Feats count an ending that the ladder does not, such as one reached with help.
  const ending = summary?.ending && mode === "campaign" && purpose === "own" ? [`ending.${hero.class}`] : [];
  const keys = (table: string, ids: readonly string[]): string[] => ids.map((id) => `${table}.${id}`);
  return [...keys("technique", hero.techniques), ...keys("relic", hero.relics), `land.${journey.land}`, ...ending];
}

/** What the ladder takes note of: a run with a duel won or lost, and a campaign finished with no help, above easy. */
function recordOf({ purpose, setup }: MapRecord, view: RpgView, report?: RunReport): LadderRecord | undefined {
  const { hero, journey, summary } = view;
  const step = { class: hero.class, ladder: journey?.ladder ?? 0, played: 1 };
  if (report) {
    const wasPlayed = report.won || report.falls > 0 || report.route.some(({ duels }) => duels > 0);
    return wasPlayed ? { ...step, mode: "run", won: Number(report.won), best: report.score } : undefined;
  }
  const isUnaided = setup.campaign?.help === undefined && journey?.difficulty !== "easy";
  return summary?.ending && purpose === "own" && isUnaided ? { ...step, mode: "campaign", won: 1, best: 0 } : undefined;
}

/** What a map that has just ended earns and teaches. `account` is as it is about to be stored. */
export async function aftermathOf(
  backend: Backend,
  { game, rulebook, state }: LiveMap,
  account: AccountRecord,
): Promise<{ fields: Pick<MapRecord, "aftermath" | "finishedMaps">; changes: Change[] }> {
  const view = rulebook.rpg.view(state);
  const { hero, journey, summary } = view;
  const review = reviewOf(rulebook, game);
  const isRun = view.mode === "run";
  const earlierMaps = game.finishedMaps ?? [];
  const thisMap = { land: journey?.land ?? "", score: (summary?.score ?? 0) - hero.coins };
  const isOver = isRun && (view.status === "lost" || summary?.ending === true);
  const playedMaps = () => [
    ...earlierMaps.map((map) => ({ ...map, ...reviewOf(rulebook, map) })),
    { ...thisMap, ...review },
  ];
  const report = isOver ? reportRun(playedMaps(), view, seedToShow(game, true)) : undefined;

  const record = recordOf(game, view, report);
  const gains = { map: { ...review, view }, run: report, found: foundOn(game, view), record };
  const { collection, earned, earlier, changes } = await gather(backend, account, gains);
  const isFirstWin = record?.won === 1 && !earlier?.won && !account.settings.openAll;
  const opens = isFirstWin && collection.steps[record.class] === record.ladder + 1;
  const isOpen =
    !collection.locked.includes(`class.${hero.class}`) && (journey?.ladder ?? 0) <= (collection.steps[hero.class] ?? 0);
  const aftermath: Aftermath = {
    feats: [...(isOver ? earlierMaps.flatMap(({ feats }) => feats) : []), ...earned],
    next: collection.next,
    advice: view.status === "lost" ? adviceFor(review.duels, journey !== null) : [],
    ...(report && { report, isBest: earlier !== undefined && report.score > earlier.best, isOpen }),
    ...(opens && { openedStep: record.ladder + 1 }),
  };
  const finished = { ...thisMap, gameId: game.id, setup: game.setup, log: game.log, steps: view.steps, feats: earned };
  return { fields: { aftermath, ...(isRun && { finishedMaps: [...earlierMaps, finished] }) }, changes };
}
