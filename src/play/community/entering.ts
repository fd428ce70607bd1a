import type { RpgSetup } from "../../rpg/setup.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import { beginFlight, beginMap } from "../begin.ts";
import { openRulebook } from "../files/rulebook.ts";
import type { Realm } from "../realm.ts";
import type { GameRecord } from "../records.ts";
import type { Flight, OpenMap, Pace } from "../shapes.ts";
import { liveMap, shownFlight, shownMap } from "../shown.ts";
import type { Change } from "../store.ts";
import { boardOf } from "./contests.ts";

/** A player's way into a daily or a challenge. */
export interface Entry {
  accountId: string;
  purpose: "daily" | "challenge";
  slot: string;
  /** The game in the slot, and whether it is one to go on with. */
  earlier: GameRecord | null;
  resumes: boolean;
  /** null when a new game would be unranked. */
  contest: string | null;
  along: Change[];
}

export async function enterMap(realm: Realm, entry: Entry, setup: RpgSetup): Promise<OpenMap> {
  const { earlier, resumes, contest, ...beginning } = entry;
  if (resumes && earlier?.kind === "rpg") return shownMap(await liveMap(realm, earlier));
  const { rpg } = await openRulebook(realm, null);
  const board = contest && boardOf(contest, null, rpg.rulesVersion);
  return beginMap(realm, { ...beginning, board, setup, replaces: earlier });
}

export async function enterFlight(realm: Realm, entry: Entry, setup: WingsSetup, pace: Pace): Promise<Flight> {
  const { earlier, resumes, contest, ...beginning } = entry;
  const rulebook = await openRulebook(realm, null);
  if (resumes && earlier?.kind === "wings") return shownFlight(earlier, rulebook);
  const board = contest && boardOf(contest, pace, rulebook.wings.rulesVersion);
  return beginFlight(realm, { ...beginning, board, setup, pace, replaces: earlier });
}
