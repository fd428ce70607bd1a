import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  { path: "campaign", load: async () => (await import("./quest-page.tsx")).CampaignPage },
  { path: "classic", load: async () => (await import("./quest-page.tsx")).ClassicPage },
  { path: "tour", load: async () => (await import("./new-hero-page.tsx")).TourPage },
  { path: "heroes", load: async () => (await import("./heroes-page.tsx")).HeroesPage },
  { path: "rematch", load: async () => (await import("./rematch-page.tsx")).RematchPage },
  { path: "new-game", load: async () => (await import("./new-hero-page.tsx")).NewGamePage },
  { path: "new-hero", load: async () => (await import("./new-hero-page.tsx")).NewHeroPage },
  { path: "hero/:heroId", load: async () => (await import("./hero-page.tsx")).HeroPage },
];
