/** How many entries each of a pack's lists may hold, and how large its images may be. */
export const PACK_LIMITS = {
  /** Of enemies, potions, relics, events, maps or mazes. */
  entries: 1000,
  classes: 20,
  techniques: 200,
  techniquesOfClass: 40,
  builds: 12,
  lands: 20,
  /** The game's own included, since all of them are offered at once. */
  landsOfAct: 6,
  stages: 12,
  otherBosses: 10,
  routes: 50,
  eliteTraits: 100,
  /** In pixels. */
  imageSide: 256,
  /** In characters, for one image and for all. They are sent with every map that is opened. */
  image: 50_000,
  images: 1_000_000,
} as const;
