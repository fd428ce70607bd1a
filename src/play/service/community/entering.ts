import type { RpgSetup } from "../../../rpg/setup.ts";
import type { WingsSetup } from "../../../wings/setup.ts";
import { openRulebook } from "../../files/rulebook.ts";
import type { Backend } from "../backend.ts";
import { beginFlight, beginMap } from "../begin.ts";
import type { GameRecord } from "../records.ts";
import { resumeMap } from "../runs/next-map.ts";
import type { Flight, OpenMap, Pace } from "../shapes.ts";
import { shownFlight } from "../shown.ts";
import type { Change } from "../store.ts";
import { boardOf } from "./contests.ts";

/** What is needed to start or resume a player's daily, weekly run or challenge. */
export interface ContestEntry {
  /** Of a new game, where `along` names it. */
  id?: string;
  accountId: string;
  purpose: "daily" | "weekly" | "challenge";
  slot: string;
  /** Of a new game. One that resumes keeps its own. */
  edition: number;
  /** The game in the slot, and whether it is one to go on with. */
  earlier: GameRecord | null;
  resumes: boolean;
  /** null when a new game would be unranked. */
  contest: string | null;
  along: Change[];
}

export async function enterMap(backend: Backend, entry: ContestEntry, setup: RpgSetup): Promise<OpenMap> {
  const { earlier, resumes, contest, ...beginning } = entry;
  if (resumes && earlier?.kind === "rpg") return resumeMap(backend, earlier);
  const board = contest && boardOf(contest, null, entry.edition);
  return beginMap(backend, { ...beginning, board, setup, replaces: earlier });
}

export async function enterFlight(
  backend: Backend,
  entry: ContestEntry,
  setup: WingsSetup,
  pace: Pace,
): Promise<Flight> {
  const { earlier, resumes, contest, ...beginning } = entry;
  if (resumes && earlier?.kind === "wings") return shownFlight(earlier, await openRulebook(backend, earlier));
  const board = contest && boardOf(contest, pace, entry.edition);
  return beginFlight(backend, { ...beginning, board, setup, pace, replaces: earlier });
}
