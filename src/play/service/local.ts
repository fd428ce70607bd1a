import { filesService } from "../files/local.ts";
import { signedIn, signedInId } from "./accounts/account.ts";
import { heroesService } from "./accounts/heroes.ts";
import { settingsService } from "./accounts/saved-settings.ts";
import { signInService } from "./accounts/signing-in.ts";
import { type GameService, METHOD_NAMES, ruleOf } from "./api.ts";
import type { Session } from "./backend.ts";
import { boardsService } from "./community/boards.ts";
import { challengesService } from "./community/challenges.ts";
import { dailiesService } from "./community/dailies.ts";
import { liveService } from "./community/live.ts";
import { teacherService } from "./community/teacher.ts";
import { deskService } from "./desk/desk.ts";
import { flightsService } from "./flights.ts";
import { historyService } from "./history.ts";
import { lessonsService } from "./lessons.ts";
import { mapsService } from "./maps.ts";
import type { Access } from "./methods/method.ts";
import { Refused } from "./refused.ts";
import { runsService } from "./runs/runs.ts";
import { upkeepService } from "./upkeep.ts";

const handlersFor = (session: Session): GameService => ({
  ...boardsService(session),
  ...challengesService(session),
  ...dailiesService(session),
  ...deskService(session),
  ...filesService(session),
  ...flightsService(session),
  ...heroesService(session),
  ...historyService(session),
  ...lessonsService(session),
  ...liveService(session),
  ...mapsService(session),
  ...runsService(session),
  ...settingsService(session),
  ...signInService(session),
  ...teacherService(session),
  ...upkeepService(session),
});

const ACCESS_CHECKS: Record<Access, (session: Session) => unknown> = {
  anyone: () => null,
  onlooker: (session) => session.backend.registration || signedInId(session),
  "signed-in-on-server": (session) => !session.backend.hosted || signedInId(session),
  "signed-in": signedInId,
  async host(session) {
    if ((await signedIn(session)).role !== "host") throw new Refused("forbidden", "hosting.class.hosts-only");
  },
};

/** The `GameService` in this process. A server runs one of these for each request or socket. */
export function localService(session: Session): GameService {
  const handlers = handlersFor(session);
  const guarded = METHOD_NAMES.map((method) => [
    method,
    async (request: never) => {
      await ACCESS_CHECKS[ruleOf(method).access](session);
      return handlers[method](request);
    },
  ]);
  return Object.fromEntries(guarded);
}
