import { LESSON_IDS, type LessonId, lessonWorkId, MAX_CODE } from "../../workshop/ids.ts";
import { signedIn } from "./accounts/account.ts";
import type { Session } from "./backend.ts";
import { findGroup, groupIdOf, membersOf } from "./community/students.ts";
import type { LessonsService, LessonWork, StudentLessons } from "./methods/lessons.ts";
import { Refused } from "./refused.ts";
import { add, retrying, update } from "./store.ts";

function resultsOf(works: readonly LessonWork[]): StudentLessons["results"] {
  return LESSON_IDS.flatMap((lessonId) => {
    const own = works.filter((work) => work.lessonId === lessonId).sort((one, other) => other.savedAt - one.savedAt);
    const passed = own.some(({ passedCode }) => passedCode !== null);
    return own[0] ? { lessonId, passed, failed: passed ? [] : own[0].failed } : [];
  });
}

export function lessonsService(session: Session): LessonsService {
  const { backend } = session;
  const { store } = backend;

  async function worksOf(accountId: string): Promise<LessonWork[]> {
    const records = await store.find("lessonWork", { where: { accountId } });
    return records.map(({ id: _id, accountId: _owner, ...work }) => work);
  }

  const assignedTo = async (groupId: string): Promise<LessonId[]> =>
    (await store.get("lessonList", groupId))?.lessonIds ?? [];

  return {
    async lessons() {
      const { id } = await signedIn(session);
      return { works: await worksOf(id), assigned: await assignedTo(await groupIdOf(store, id)) };
    },

    saveLesson: ({ lessonId, language, code, revision, failed, dropOther }) =>
      retrying(async () => {
        if (code.length > MAX_CODE) throw new Refused("invalid", "play.lesson.too-long", { most: MAX_CODE });
        const { id: accountId } = await signedIn(session);
        const id = lessonWorkId(accountId, { lessonId, language });
        const saved = await store.get("lessonWork", id);
        const isUnseen = saved !== null && saved.revision !== revision && saved.code !== code;
        const work = {
          lessonId,
          language,
          code,
          passedCode: failed?.length === 0 ? code : (saved?.passedCode ?? null),
          otherCode: isUnseen ? saved.code : dropOther ? null : (saved?.otherCode ?? null),
          failed: failed ?? saved?.failed ?? [],
          savedAt: backend.now(),
        };
        await store.commit([saved ? update("lessonWork", saved, work) : add("lessonWork", { id, accountId, ...work })]);
        return { ...work, revision: (saved?.revision ?? 0) + 1 };
      }),

    assignLessons: ({ groupId, lessonIds: chosen }) =>
      retrying(async () => {
        await findGroup(store, groupId);
        const lessonIds = LESSON_IDS.filter((id) => chosen.includes(id));
        const list = await store.get("lessonList", groupId);
        await store.commit([
          list ? update("lessonList", list, { lessonIds }) : add("lessonList", { id: groupId, groupId, lessonIds }),
        ]);
        return null;
      }),

    async lessonResults({ groupId }) {
      await findGroup(store, groupId);
      const students: StudentLessons[] = [];
      for (const { id, name, login } of await membersOf(store, groupId)) {
        students.push({ accountId: id, name, login, results: resultsOf(await worksOf(id)) });
      }
      return { assigned: await assignedTo(groupId), students };
    },

    async studentCode({ accountId }) {
      if (!(await store.get("student", accountId))) throw new Refused("missing", "play.lesson.not-a-student");
      return worksOf(accountId);
    },
  };
}
