import { ACCOUNT_METHODS, SETTINGS_METHODS } from "./methods/accounts.ts";
import { BOARD_METHODS } from "./methods/boards.ts";
import { CHALLENGE_METHODS, DAILY_METHODS } from "./methods/contests.ts";
import { DESK_METHODS } from "./methods/desk.ts";
import { FILE_METHODS } from "./methods/files.ts";
import { FLIGHT_METHODS } from "./methods/flights.ts";
import { HERO_METHODS } from "./methods/heroes.ts";
import { HISTORY_METHODS } from "./methods/history.ts";
import { LESSON_METHODS } from "./methods/lessons.ts";
import { LIVE_METHODS } from "./methods/live.ts";
import { MAP_METHODS } from "./methods/maps.ts";
import type { MethodRule, ServiceOf } from "./methods/method.ts";
import { RUN_METHODS } from "./methods/runs.ts";
import { TEACHER_METHODS } from "./methods/teacher.ts";
import { UPKEEP_METHODS } from "./methods/upkeep.ts";

const METHODS = {
  ...ACCOUNT_METHODS,
  ...BOARD_METHODS,
  ...CHALLENGE_METHODS,
  ...DAILY_METHODS,
  ...DESK_METHODS,
  ...FILE_METHODS,
  ...FLIGHT_METHODS,
  ...HERO_METHODS,
  ...HISTORY_METHODS,
  ...LESSON_METHODS,
  ...LIVE_METHODS,
  ...MAP_METHODS,
  ...RUN_METHODS,
  ...SETTINGS_METHODS,
  ...TEACHER_METHODS,
  ...UPKEEP_METHODS,
};

/**
 * All that a front end can ask for, on behalf of one player. It has a local form and one over the network, so each
 * method takes at most one JSON value and gives one. Each fails with `Refused`, and then nothing has changed.
 */
export type GameService = ServiceOf<typeof METHODS>;

export type Method = keyof typeof METHODS;
export type RequestOf<Name extends Method> = Parameters<GameService[Name]>[0];
export type MapRequest = RequestOf<"startMap">;
export type ChallengeRequest = RequestOf<"setChallenge">;
export type BoardSubject = RequestOf<"leaderboard">["subject"];

export const METHOD_NAMES = Object.keys(METHODS) as Method[];

export const ruleOf = (method: Method): MethodRule => METHODS[method];
