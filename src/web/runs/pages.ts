import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  { path: "run", load: async () => (await import("./run-page.tsx")).RunPage },
  { path: "continue-run", load: async () => (await import("./run-page.tsx")).ContinueRunPage },
  { path: "run/weekly", load: async () => (await import("./weekly-page.tsx")).WeeklyPage },
  { path: "run/summary/:replayId", load: async () => (await import("./report.tsx")).ReportPage },
  { path: "collection", load: async () => (await import("./collection-page.tsx")).CollectionPage },
];
