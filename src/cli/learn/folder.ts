import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refused } from "../../play/service/refused.ts";
import { diskTrouble } from "../../store/disk.ts";
import { lessonFile, rulesFile } from "../../workshop/folder.ts";
import { CODE_LANGUAGES, type CodeLanguage, isRuleId, type LessonId, MAX_CODE } from "../../workshop/ids.ts";

export interface Source {
  /** From the student's folder. */
  file: string;
  language: CodeLanguage;
  code: string;
  /** When false, `code` is garbled. */
  isUtf8: boolean;
}

export const filesFor = (id: LessonId, language: CodeLanguage): string[] =>
  isRuleId(id) ? [lessonFile(id, language), rulesFile(language)] : [lessonFile(id, language)];

function readBytes(path: string): Buffer | null {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found?.isFile()) return null;
    // The runner refuses code of this length, so a huge file need not be read.
    if (found.size > 4 * MAX_CODE) return Buffer.alloc(MAX_CODE + 1, " ");
    return readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOTDIR") return null;
    throw diskTrouble(error, path, "read");
  }
}

export function requireFolder(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refused("missing", "workshop.cli.no-folder", { folder });
  }
}

/** A lesson's code in each language that the folder has it in. */
export function sourcesOf(folder: string, id: LessonId): Source[] {
  return CODE_LANGUAGES.flatMap((language) => {
    for (const file of filesFor(id, language)) {
      const bytes = readBytes(join(folder, file));
      if (bytes) return { file, language, code: new TextDecoder().decode(bytes), isUtf8: isUtf8(bytes) };
    }
    return [];
  });
}
