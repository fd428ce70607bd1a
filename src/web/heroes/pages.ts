import type { PageEntry } from "../shell/routes.ts";

export const pages: PageEntry[] = [
  {
    path: "campaign",
    load: async () => (await import("./quest-page.tsx")).CampaignPage,
    menu: { label: "menu.campaign", icon: "gi:treasure-map", order: 10 },
  },
  {
    path: "classic",
    load: async () => (await import("./quest-page.tsx")).ClassicPage,
    menu: { label: "menu.classic", icon: "gi:crossed-swords", order: 15 },
  },
  {
    path: "tour",
    load: async () => (await import("./new-hero-page.tsx")).TourPage,
    menu: { label: "menu.tour", icon: "gi:direction-signs", order: 100 },
  },
  {
    path: "heroes",
    load: async () => (await import("./heroes-page.tsx")).HeroesPage,
    menu: { label: "menu.heroes", icon: "gi:visored-helm", order: 110 },
  },
  { path: "rematch", load: async () => (await import("./rematch-page.tsx")).RematchPage },
  { path: "new-hero", load: async () => (await import("./new-hero-page.tsx")).NewHeroPage },
  { path: "hero/:heroId", load: async () => (await import("./hero-page.tsx")).HeroPage },
];
