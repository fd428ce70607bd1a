import type { BackupEntry } from "../../../formats/backup/format.ts";
import { CLASS_LIST_LIMITS } from "../../../formats/limits.ts";
import type { NewLogin } from "../community/api.ts";
import type { Group, Person, PlannedStudent, Seat, Slip, StudentWork } from "../desk/api.ts";
import type * as requestParts from "../schemas/request-parts.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

/** Each new password takes a moment to hash, so a long job goes in parts that no proxy gives up on. */
export const PASSWORDS_AT_ONCE = 8;

type Parts = typeof requestParts;

/** `group` is a group's name, which is made if there is none, or "" for no group. */
const classList = (z: Parts) =>
  z.strictObject({
    students: z.array(z.strictObject({ name: z.text, group: z.text })).max(CLASS_LIST_LIMITS.students),
  });
const accountIds = (z: Parts) => z.array(z.id).max(CLASS_LIST_LIMITS.students);
const reads = { access: "host", repeatable: true } as const;
const writes = { access: "host", repeatable: true, logged: true } as const;

export const GROUP_METHODS = {
  /** By name. */
  groups: { ...reads, result: returns<Group[]>() },
  /** Gives the group of that name, which is made if there is none. */
  createGroup: { ...writes, request: (z) => z.strictObject({ name: z.text }), result: returns<Group>() },
  editGroup: {
    ...writes,
    request: (z) => z.strictObject({ groupId: z.id, name: z.text.optional(), selfService: z.boolean().optional() }),
    result: returns<null>(),
  },
  /** Its challenges go with it. Its students stay, in no group: `removeStudents` removes them. */
  removeGroup: { ...writes, work: "heavy", request: (z) => z.strictObject({ groupId: z.id }), result: returns<null>() },
  /** The records of a backup of the group, a student at a time. `next` asks for the part after, and is null at the end. */
  exportGroup: {
    ...writes,
    work: "heavy",
    request: (z) => z.strictObject({ groupId: z.id, after: z.id.optional() }),
    result: returns<{ entries: BackupEntry[]; next: string | null }>(),
  },
} satisfies MethodTable;

export const STUDENT_METHODS = {
  /** Everyone but guests, by login, a page at a time, as in `progress`. */
  roster: {
    ...reads,
    request: (z) => z.strictObject({ after: z.text.regex(/^[^\0]*$/).optional() }),
    result: returns<{ people: Person[]; next: string | null }>(),
  },
  editStudent: {
    ...writes,
    request: (z) => z.strictObject({ accountId: z.id, name: z.text.optional(), login: z.text.optional() }),
    result: returns<null>(),
  },
  /** Enrols any of them who is not. A null `groupId` takes them out of their group. */
  moveStudents: {
    ...writes,
    request: (z) => z.strictObject({ accountIds: accountIds(z), groupId: z.id.nullable() }),
    result: returns<null>(),
  },
  /** Removes the accounts, with all that they own. */
  removeStudents: {
    ...writes,
    work: "heavy",
    request: (z) => z.strictObject({ accountIds: accountIds(z) }),
    result: returns<null>(),
  },
} satisfies MethodTable;

export const ENROLMENT_METHODS = {
  /** A row for each of the list's. Nothing is stored. */
  previewEnrolment: { ...reads, request: classList, result: returns<PlannedStudent[]>() },
  /** Creates the next few students of the list who don't exist. Send the whole list until none is `remaining`. */
  enrol: { ...writes, request: classList, result: returns<{ created: NewLogin[]; remaining: number }>() },
  /** Every new password that has not been dismissed. */
  slips: { ...reads, result: returns<Slip[]>() },
  /** Where other machines reach this server, the likeliest first. */
  serverAddresses: { ...reads, result: returns<string[]>() },
  /** Gives each player a new password on a new slip, and ends their logins. */
  renewSlips: {
    ...writes,
    request: (z) => z.strictObject({ accountIds: accountIds(z).max(PASSWORDS_AT_ONCE) }),
    result: returns<null>(),
  },
  dismissSlips: { ...writes, request: (z) => z.strictObject({ accountIds: accountIds(z) }), result: returns<null>() },
} satisfies MethodTable;

export const LESSON_METHODS = {
  /** A group's students by login, or with no group the 200 players who played last. */
  lesson: {
    ...reads,
    request: (z) => z.strictObject({ groupId: z.id.optional(), challengeId: z.id.optional() }),
    result: returns<Seat[]>(),
  },
  studentWork: { ...reads, request: (z) => z.strictObject({ accountId: z.id }), result: returns<StudentWork>() },
  /** Any player's replay file, in base64. */
  studentReplay: { ...reads, request: (z) => z.strictObject({ replayId: z.id }), result: returns<{ file: string }>() },
} satisfies MethodTable;

export const DESK_METHODS = { ...GROUP_METHODS, ...STUDENT_METHODS, ...ENROLMENT_METHODS, ...LESSON_METHODS };

export type GroupsService = ServiceOf<typeof GROUP_METHODS>;
export type StudentsService = ServiceOf<typeof STUDENT_METHODS>;
export type EnrolmentService = ServiceOf<typeof ENROLMENT_METHODS>;
export type LessonService = ServiceOf<typeof LESSON_METHODS>;
