import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  { path: "wings", load: async () => (await import("./maze-list.tsx")).MazeListPage },
  { path: "fly", load: async () => (await import("./flight-page.tsx")).StartFlightPage },
  { path: "flight/:gameId", load: async () => (await import("./flight-page.tsx")).FlightPage },
];
