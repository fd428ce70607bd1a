import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  { path: "editor", open: true, load: async () => (await import("./editor-page.tsx")).EditorPage },
];
