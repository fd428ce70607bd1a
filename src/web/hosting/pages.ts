import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  {
    path: "daily",
    load: async () => (await import("./daily-page.tsx")).DailyPage,
    menu: { label: "menu.daily", icon: "gi:sunrise", order: 30 },
  },
  {
    path: "boards",
    load: async () => (await import("./boards-page.tsx")).BoardsPage,
    menu: { label: "hosting.boards", icon: "gi:podium", order: 140 },
  },
  { path: "boards/replay/:scoreId", load: async () => (await import("./score-replay-page.tsx")).ScoreReplayPage },
  {
    path: "live",
    load: async () => (await import("./live-page.tsx")).LivePage,
    menu: { label: "hosting.live", icon: "gi:spyglass", order: 150, when: ({ remote }) => remote !== null },
  },
  { path: "watch/:gameId", open: true, load: async () => (await import("./watch-page.tsx")).WatchPage },
  {
    path: "teacher",
    load: async () => (await import("./teacher-page.tsx")).TeacherPage,
    menu: { label: "hosting.class", icon: "gi:teacher", order: 180, when: ({ profile }) => profile?.host === true },
  },
];
