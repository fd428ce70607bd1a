import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  { path: "lessons", load: async () => (await import("./lessons-page.tsx")).LessonsPage },
  { path: "lessons/:id", load: async () => (await import("./lesson-page.tsx")).LessonPage },
  { path: "lessons/:id/play", load: async () => (await import("./whole-game-page.tsx")).WholeGamePage },
];
