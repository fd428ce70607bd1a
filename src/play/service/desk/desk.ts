import type { Session } from "../backend.ts";
import { DESK_METHODS } from "../methods/desk.ts";
import type { ServiceOf } from "../methods/method.ts";

type DeskService = ServiceOf<typeof DESK_METHODS>;

async function handlers({ backend }: Session): Promise<DeskService> {
  return {
    ...(await import("./groups.ts")).groupsService(backend),
    ...(await import("./roster.ts")).studentsService(backend),
    ...(await import("./enrolment.ts")).enrolmentService(backend),
    ...(await import("./lesson.ts")).lessonService(backend),
  };
}

/** Only a host needs any of this, so it loads on first use. */
export const deskService = (session: Session): DeskService =>
  Object.fromEntries(
    (Object.keys(DESK_METHODS) as (keyof DeskService)[]).map((method) => [
      method,
      async (request: never) => (await handlers(session))[method](request),
    ]),
  ) as DeskService;
