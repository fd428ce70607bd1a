import type { Text } from "../../../text/text.ts";
import { filesOf, type LessonCode } from "../../../workshop/folder.ts";
import { LESSON_IDS, type LessonId } from "../../../workshop/ids.ts";
import { checkLabel, lessonTitle } from "../../../workshop/sentences.ts";
import type { StudentLessons } from "../../service/methods/lessons.ts";

export const resultIn = ({ results }: StudentLessons, id: LessonId): StudentLessons["results"][number] | undefined =>
  results.find(({ lessonId }) => lessonId === id);

/** The lessons that are set, or that somebody has begun. */
export const shownLessons = (assigned: readonly LessonId[], students: readonly StudentLessons[]): LessonId[] =>
  LESSON_IDS.filter((id) => assigned.includes(id) || students.some((student) => resultIn(student, id)));

/** For each lesson, the check that most of those who have yet to pass are failing. The most common comes first. */
export function mostFailed(text: Text, students: readonly StudentLessons[]): string[] {
  const worst = LESSON_IDS.flatMap((id) => {
    const failed = students.flatMap((student) => [...new Set(resultIn(student, id)?.failed)]);
    const counted = [...new Set(failed)].flatMap((each) => {
      const check = checkLabel(text, id, each);
      return check
        ? { title: lessonTitle(text, id), check, count: failed.filter((other) => other === each).length }
        : [];
    });
    return counted.sort((one, other) => other.count - one.count).slice(0, 1);
  });
  return worst.sort((one, other) => other.count - one.count).map((row) => text.say("workshop.desk.most-failed", row));
}

/** A group's work as `marcel grade` takes it, by path. A login may hold anything, so its folder's name is made safe. */
export function gradingFiles(
  title: string,
  lessonIds: readonly LessonId[],
  students: readonly { login: string; works: readonly LessonCode[] }[],
): Record<string, string> {
  const tasks = lessonIds.map((id) => ({ id, lesson: id, points: 1 }));
  const files: Record<string, string> = {
    "assignment.json": `${JSON.stringify({ assignment: 1, title, tasks }, null, 2)}\n`,
  };
  const taken = new Set<string>();
  for (const { login, works } of students) {
    let folder = login.replace(/[^\p{L}\p{M}\p{N}@.-]|^\.|\.$/gu, "_").slice(0, 60);
    while (taken.has(folder.toLowerCase())) folder += "_";
    taken.add(folder.toLowerCase());
    for (const [path, content] of Object.entries(filesOf(works))) files[`submissions/${folder}/${path}`] = content;
  }
  return files;
}
