import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { diskTrouble } from "../../store/disk.ts";
import { BOT_LESSONS } from "../../workshop/bots/lessons.ts";
import { LESSON_EDITION } from "../../workshop/content.ts";
import { lessonFile, PACKAGE_JSON, rulesFile } from "../../workshop/folder.ts";
import {
  BOT_IDS,
  type BotId,
  type CodeLanguage,
  isRuleId,
  LESSON_IDS,
  type LessonId,
  RULE_IDS,
} from "../../workshop/ids.ts";
import { lessonWords, sayInCode, type Voice } from "../../workshop/sentences.ts";
import { stubOf } from "../../workshop/stubs.ts";
import { shellWord } from "../shell-word.ts";
import type { Run } from "../usage/spec.ts";

/** `sim` takes no map, so this seed draws one like a duel lesson's: an enemy to the east, and then the finish. */
const ONE_DUEL = "classic --class mage --level 10 --size 8x1 --seed 497 --max-steps 100";

/** The rows of a bot lesson's first maze. */
function mazeOf(id: BotId): string[] | null {
  const lesson = BOT_LESSONS[id];
  const maze = lesson.game === "wings" ? lesson.setups[0]?.maze : null;
  return maze?.type === "rows" ? maze.rows : null;
}

function lessonSection(voice: Voice, id: LessonId): string[] {
  const { title, paragraphs, example } = lessonWords(voice, id);
  const file = isRuleId(id) ? rulesFile(voice.language) : lessonFile(id, voice.language);
  const check = `marcel learn check . --lesson ${id}`;
  const commands = isRuleId(id)
    ? [check, `marcel learn check . --play ${id}`]
    : [
        check,
        `marcel sim ${mazeOf(id) ? `wings --maze mazes/${id}.lay` : ONE_DUEL} --edition ${LESSON_EDITION} --bot ${file} --watch`,
      ];
  const afterwards = isRuleId(id)
    ? [sayInCode(voice, `workshop.${id}.scene`), sayInCode(voice, `workshop.${id}.bend`)]
    : [];
  const block = (language: string, code: string): string => `\`\`\`${language}\n${code}\n\`\`\``;
  return [
    `## ${title} (\`${file}\`)`,
    ...paragraphs,
    block(voice.language, example),
    block("sh", commands.join("\n")),
    ...afterwards,
  ];
}

function filesOf(voice: Voice): Record<string, string> {
  const { text, language } = voice;
  const lessons = LESSON_IDS.flatMap((id) => lessonSection(voice, id));
  const files: Record<string, string> = {
    "README.md": `${[`# ${text.say("workshop.title")}`, text.say("workshop.cli.readme"), ...lessons].join("\n\n")}\n`,
    [rulesFile(language)]: RULE_IDS.map((id) => stubOf(text, id, language)).join(language === "python" ? "\n\n" : "\n"),
    ...(language === "javascript" && { "package.json": PACKAGE_JSON }),
  };
  for (const id of BOT_IDS) {
    files[lessonFile(id, language)] = stubOf(text, id, language);
    const rows = mazeOf(id);
    if (rows) files[`mazes/${id}.lay`] = `${rows.join("\n")}\n`;
  }
  return files;
}

/** It never writes over a file, so running it again only brings back what was deleted. */
export const run: Run<{ language?: CodeLanguage }> = async (
  { text, print },
  { language = "javascript" },
  [folder = "."],
) => {
  const files = Object.entries(filesOf({ text, language }));
  const missing = files.filter(([file]) => !existsSync(join(folder, file)));
  for (const [file, content] of missing) {
    const path = join(folder, file);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { flag: "wx" });
    } catch (error) {
      throw diskTrouble(error, path, "write");
    }
  }
  print(text.say("workshop.cli.written", { folder, written: missing.length, kept: files.length - missing.length }));
  print(
    text.say("workshop.cli.begin", {
      readme: join(folder, "README.md"),
      rules: join(folder, rulesFile(language)),
      folder: shellWord(folder),
    }),
  );
  return 0;
};
