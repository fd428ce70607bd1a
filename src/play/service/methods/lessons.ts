import { CODE_LANGUAGES, LESSON_IDS, type LessonId } from "../../../workshop/ids.ts";
import type { Records } from "../tables.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export type LessonWork = Omit<Records["lessonWork"], "id" | "accountId">;

export interface Lessons {
  works: LessonWork[];
  /** What the host has set this student's group. */
  assigned: LessonId[];
}

export interface StudentLessons {
  accountId: string;
  name: string;
  login: string;
  /** Only lessons that were begun. One that passed in either language has passed. */
  results: { lessonId: LessonId; passed: boolean; failed: string[] }[];
}

export const LESSON_METHODS = {
  /** The signed-in player's code in the Workshop. */
  lessons: { access: "signed-in", repeatable: true, result: returns<Lessons>() },
  /**
   * `revision` is that of the work that the player was editing, or 0. If another window has saved since, its code is
   * kept as `otherCode`. `failed` comes with code that was run, and is empty when it passed. The server runs nothing.
   */
  saveLesson: {
    access: "signed-in",
    repeatable: true,
    request: (z) =>
      z.strictObject({
        lessonId: z.enum(LESSON_IDS),
        language: z.enum(CODE_LANGUAGES),
        code: z.string(),
        revision: z.int().min(0),
        failed: z
          .array(z.string().regex(/^[\w-]{1,40}$/))
          .max(50)
          .optional(),
        dropOther: z.boolean().optional(),
      }),
    result: returns<LessonWork>(),
  },
  /** Replaces the lessons that are set for a group. */
  assignLessons: {
    access: "host",
    repeatable: true,
    request: (z) => z.strictObject({ groupId: z.id, lessonIds: z.array(z.enum(LESSON_IDS)).max(100) }),
    result: returns<null>(),
  },
  lessonResults: {
    access: "host",
    repeatable: true,
    request: (z) => z.strictObject({ groupId: z.id }),
    result: returns<{ assigned: LessonId[]; students: StudentLessons[] }>(),
  },
  /** An enrolled student's code, as text. */
  studentCode: {
    access: "host",
    repeatable: true,
    request: (z) => z.strictObject({ accountId: z.id }),
    result: returns<LessonWork[]>(),
  },
} satisfies MethodTable;

export type LessonsService = ServiceOf<typeof LESSON_METHODS>;
