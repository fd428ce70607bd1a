import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  {
    path: "wings",
    load: async () => (await import("./maze-list.tsx")).MazeListPage,
    menu: { label: "menu.wings", icon: "gi:hummingbird", order: 20 },
  },
  { path: "fly", load: async () => (await import("./flight-page.tsx")).TakeoffPage },
  { path: "flight/:gameId", load: async () => (await import("./flight-page.tsx")).FlightPage },
];
