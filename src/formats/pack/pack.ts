import type { EnemyKind, MapEvent, Potion, Relic, RpgContent, Story } from "../../rpg/content.ts";
import type { MazeContent, WingsContent } from "../../wings/content.ts";

export const PACK_VERSION = 1;

/** A hand-written Classic map. */
export interface PackMap {
  id: string;
  name: string;
  rows: string[];
}

export interface PackTables {
  enemies: EnemyKind[];
  potions: Potion[];
  relics: Relic[];
  events: MapEvent[];
  stories: Story[];
  maps: PackMap[];
  mazes: MazeContent[];
}

export type PackTable = keyof PackTables;
export const PACK_TABLES = ["enemies", "potions", "relics", "events", "stories", "maps", "mazes"] as const;

/** A checked content pack, as plain JSON. */
export interface Pack extends Partial<PackTables> {
  pack: typeof PACK_VERSION;
  name: string;
  about?: string;
  /** Each kind of cell that the pack has stories for tells no others. */
  onlyOwnStories?: boolean;
  /** By language, then by the key of a text. */
  translations?: Record<string, Record<string, string>>;
}

/** An entry takes the place of the one with its id, or else goes last. */
function laidOver<Entry extends { id: string }>(under: readonly Entry[] = [], over: readonly Entry[] = []): Entry[] {
  return [...new Map([...under, ...over].map((entry) => [entry.id, entry])).values()];
}

export function rpgContentWith(content: RpgContent, pack: Pack): RpgContent {
  const replaced = new Set(pack.onlyOwnStories ? pack.stories?.map((story) => story.kind) : []);
  const kept = content.stories.filter((story) => !replaced.has(story.kind));
  return {
    ...content,
    enemies: laidOver(content.enemies, pack.enemies),
    potions: laidOver(content.potions, pack.potions),
    relics: laidOver(content.relics, pack.relics),
    events: laidOver(content.events, pack.events),
    stories: laidOver(kept, pack.stories),
  };
}

export function wingsContentWith(content: WingsContent, pack: Pack): WingsContent {
  return { ...content, mazes: laidOver(content.mazes, pack.mazes) };
}

/** The pack with the stories of some stories files, which then are the only ones of their kinds. */
export function withStories(pack: Pack | null, files: readonly Pack[]): Pack {
  const told = files.flatMap((file) => file.stories ?? []);
  return { pack: PACK_VERSION, name: "", ...pack, stories: laidOver(pack?.stories, told), onlyOwnStories: true };
}

export type PackCounts = Record<PackTable, number>;

export function countEntries(pack: Pack): PackCounts {
  return Object.fromEntries(PACK_TABLES.map((table) => [table, pack[table]?.length ?? 0])) as PackCounts;
}
