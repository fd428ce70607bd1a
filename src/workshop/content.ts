import { type Edition, FIRST_EDITION, loadEdition } from "../editions/editions.ts";

/** Lessons stay in the first edition, so that no change of balance can fail a bot that once passed. */
export const LESSON_EDITION = FIRST_EDITION;

export const lessonEdition = (): Promise<Edition> => loadEdition(LESSON_EDITION);
