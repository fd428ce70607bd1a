import { CODE_LANGUAGES, LESSON_IDS, lessonWorkId, MAX_CODE } from "../../../workshop/ids.ts";
import { table } from "./table.ts";

/** One account's code for one lesson, in one language. The results are what the student's browser reported. */
export const lessonWork = table({
  since: 2,
  columns: { accountId: "text" },
  shape(z) {
    const code = z.text(MAX_CODE);
    return z.object({
      ...z.owned,
      lessonId: z.enum(LESSON_IDS),
      language: z.enum(CODE_LANGUAGES),
      code,
      /** The code that last passed. A lesson stays passed whatever is typed afterwards. */
      passedCode: code.nullable(),
      /** Code from another window, device or backup that `code` replaced unseen. */
      otherCode: code.nullable(),
      /** Ids of the checks that failed in the last run. */
      failed: z.array(z.key).max(50),
      savedAt: z.time,
    });
  },
  merge(mine, theirs) {
    const [newer, older] = theirs.savedAt > mine.savedAt ? [theirs, mine] : [mine, theirs];
    const displaced = older.code === newer.code ? older.otherCode : older.code;
    const otherCode = newer === mine ? (mine.otherCode ?? displaced) : (displaced ?? theirs.otherCode);
    return { ...newer, revision: mine.revision, passedCode: newer.passedCode ?? older.passedCode, otherCode };
  },
  adopt: (work, { accountId }) => ({ ...work, id: lessonWorkId(accountId, work) }),
});

/** The lessons that a host has set a group. Its id is the group's. */
export const lessonList = table({
  since: 2,
  columns: { groupId: "text" },
  talliedAs: null,
  shape: (z) => z.object({ ...z.stored, groupId: z.id, lessonIds: z.array(z.enum(LESSON_IDS)).max(100) }),
  needs: ({ groupId }) => ({ group: groupId }),
});
