import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  {
    path: "history",
    load: async () => (await import("./history-page.tsx")).HistoryPage,
    menu: { label: "menu.history", icon: "gi:hourglass", order: 130 },
  },
  { path: "replay/:replayId", load: async () => (await import("./replay-page.tsx")).OwnReplayPage },
  { path: "replay-file", open: true, load: async () => (await import("./replay-page.tsx")).FileReplayPage },
];
