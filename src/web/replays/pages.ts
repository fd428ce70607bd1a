import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  { path: "history", load: async () => (await import("./history-page.tsx")).HistoryPage },
  { path: "replay/:replayId", load: async () => (await import("./replay-page.tsx")).OwnReplayPage },
  { path: "replay-file", open: true, load: async () => (await import("./replay-page.tsx")).FileReplayPage },
];
