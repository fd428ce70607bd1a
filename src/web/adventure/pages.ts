import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  { path: "map/:gameId", load: async () => (await import("./map-page.tsx")).MapPage },
  { path: "bestiary", open: true, load: async () => (await import("./bestiary-page.tsx")).BestiaryPage },
  { path: "help", open: true, load: async () => (await import("./help.tsx")).HelpPage },
];
