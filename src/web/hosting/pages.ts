import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  { path: "daily", load: async () => (await import("./daily-page.tsx")).DailyPage },
  { path: "challenge/:id", open: true, load: async () => (await import("./challenge-page.tsx")).ChallengePage },
  { path: "boards", load: async () => (await import("./boards-page.tsx")).BoardsPage },
  { path: "boards/replay/:scoreId", load: async () => (await import("./score-replay-page.tsx")).ScoreReplayPage },
  { path: "projector", load: async () => (await import("./projector-page.tsx")).ProjectorPage },
  { path: "live", load: async () => (await import("./live-page.tsx")).LivePage },
  { path: "watch/:gameId", open: true, load: async () => (await import("./watch-page.tsx")).WatchPage },
  { path: "teacher", load: async () => (await import("./desk/desk-page.tsx")).DeskPage },
  { path: "teacher/student/:accountId", load: async () => (await import("./desk/student-page.tsx")).StudentPage },
  { path: "teacher/replay/:replayId", load: async () => (await import("./score-replay-page.tsx")).StudentReplayPage },
];
