// A student's work as files: what `marcel learn init` writes, the browser downloads and `marcel learn check` reads.
import { type CodeLanguage, isRuleId, type LessonId } from "./ids.ts";

export const EXTENSIONS: Record<CodeLanguage, string> = { javascript: "js", python: "py" };

/** Makes Node read the folder's .js files as modules, as `marcel sim` needs. */
export const PACKAGE_JSON = '{ "type": "module" }\n';

export const lessonFile = (id: LessonId, language: CodeLanguage): string =>
  `${isRuleId(id) ? "rules" : "bots"}/${id}.${EXTENSIONS[language]}`;

/** All seven rules in one file. A rule's own file comes before it. */
export const rulesFile = (language: CodeLanguage): string => `rules.${EXTENSIONS[language]}`;

export interface LessonCode {
  lessonId: LessonId;
  language: CodeLanguage;
  code: string;
  passedCode: string | null;
}

/**
 * Saved work as texts by path. A lesson's file holds the code that last passed, since students are invited to break
 * their rules afterwards. What they typed since is under drafts/.
 */
export function filesOf(works: readonly LessonCode[]): Record<string, string> {
  const files: Record<string, string> = { "package.json": PACKAGE_JSON };
  for (const { lessonId, language, code, passedCode } of works) {
    const path = lessonFile(lessonId, language);
    files[path] = passedCode ?? code;
    if (files[path] !== code) files[`drafts/${path}`] = code;
  }
  return files;
}
