/** The seven rules, in the order taught. Each id is also the function's name. Ids are stored, so none is ever renamed. */
export const RULE_IDS = ["score", "bonusPoints", "lose", "win", "introduce", "revive", "castSpell"] as const;
export const BOT_IDS = ["east", "corner", "trail", "nearest", "memory", "search", "dodge", "duel", "forecast"] as const;
export const LESSON_IDS = [...RULE_IDS, ...BOT_IDS] as const;

export type RuleId = (typeof RULE_IDS)[number];
export type BotId = (typeof BOT_IDS)[number];
export type LessonId = RuleId | BotId;

export const isRuleId = (id: string): id is RuleId => (RULE_IDS as readonly string[]).includes(id);
export const isLessonId = (id: string): id is LessonId => (LESSON_IDS as readonly string[]).includes(id);

export const CODE_LANGUAGES = ["javascript", "python"] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<CodeLanguage, string> = { javascript: "JavaScript", python: "Python" };

/** Characters in one lesson's code. The longest answer needs about 2,000. */
export const MAX_CODE = 50_000;

/** The id of the record that holds an account's code. */
export const lessonWorkId = (accountId: string, work: { lessonId: LessonId; language: CodeLanguage }): string =>
  `${accountId}:${work.lessonId}:${work.language}`;
