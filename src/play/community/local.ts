import type { Visit } from "../realm.ts";
import type { CommunityPlay } from "./api.ts";
import { boardsPlay } from "./boards.ts";
import { challengesPlay } from "./challenges.ts";
import { dailiesPlay } from "./dailies.ts";
import { livePlay } from "./live.ts";
import { teacherPlay } from "./teacher.ts";

export function communityPlay(visit: Visit): CommunityPlay {
  return {
    ...dailiesPlay(visit),
    ...challengesPlay(visit),
    ...boardsPlay(visit),
    ...livePlay(visit),
    ...teacherPlay(visit),
  };
}
