import type { ClassKind, EnemyKind, MapEvent, Potion, Relic, RpgContent, Story, Technique } from "../../rpg/content.ts";
import type { EliteTrait, Land, RouteKind } from "../../rpg/land-content.ts";
import { bossesOf } from "../../rpg/lands.ts";
import type { MazeContent, WingsContent } from "../../wings/content.ts";

export const PACK_VERSION = 2;
/** Of a pack that states none, and of one made from stories. A stored pack's id comes from all its fields, so this stays. */
export const FIRST_PACK_VERSION = 1;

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
  classes: ClassKind[];
  /** For a class that is defined elsewhere. */
  techniques: (Technique & { class: string })[];
  lands: Land[];
  routes: RouteKind[];
  eliteTraits: EliteTrait[];
}

export type PackTable = keyof PackTables;
const FIRST_TABLES = ["enemies", "potions", "relics", "events", "stories", "maps", "mazes"] as const;
/** Those that came with version 2. */
const CAMPAIGN_TABLES = ["classes", "techniques", "lands", "routes", "eliteTraits"] as const;
export const PACK_TABLES = [...CAMPAIGN_TABLES, ...FIRST_TABLES] as const;

/** A checked content pack, as plain JSON. */
export interface Pack extends Partial<PackTables> {
  pack: number;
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

function classesWith(content: RpgContent, { classes, techniques = [] }: Pack): ClassKind[] {
  return laidOver(content.classes, classes).map((kind) => {
    const added = techniques.flatMap(({ class: owner, ...technique }) => (owner === kind.id ? technique : []));
    return { ...kind, techniques: laidOver(kind.techniques, added) };
  });
}

/** In the order of their acts. A pack's boss that no land names is one more boss of the land where it lives. */
function landsWith(content: RpgContent, pack: Pack): Land[] {
  const lands = laidOver(content.lands, pack.lands);
  const actOf = ({ act = Number.MAX_SAFE_INTEGER }: Land): number => act;
  if (pack.lands) lands.sort((one, other) => actOf(one) - actOf(other));
  const named = lands.flatMap(bossesOf);
  const unnamed = pack.enemies?.filter(({ id, phases }) => phases && !named.includes(id)) ?? [];
  return lands.map((land) => {
    const more = unnamed.filter((boss) => boss.land === land.id).map(({ id }) => id);
    return more.length > 0 ? { ...land, otherBosses: [...(land.otherBosses ?? []), ...more] } : land;
  });
}

export function rpgContentWith(content: RpgContent, pack: Pack): RpgContent {
  const replaced = new Set(pack.onlyOwnStories ? pack.stories?.map((story) => story.kind) : []);
  const kept = content.stories.filter((story) => !replaced.has(story.kind));
  return {
    ...content,
    classes: classesWith(content, pack),
    lands: landsWith(content, pack),
    ...(pack.routes && { routes: laidOver(content.routes, pack.routes) }),
    ...(pack.eliteTraits && { eliteTraits: laidOver(content.eliteTraits, pack.eliteTraits) }),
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
  return { pack: FIRST_PACK_VERSION, name: "", ...pack, stories: laidOver(pack?.stories, told), onlyOwnStories: true };
}

/** A later table is counted only if it has entries, so that a file shelved by release 1.0.0 is known again. */
export type PackCounts = Record<(typeof FIRST_TABLES)[number], number> & Partial<Record<PackTable, number>>;

const campaignTablesIn = (pack: Pack): PackTable[] => CAMPAIGN_TABLES.filter((table) => pack[table]?.length);

export function countEntries(pack: Pack): PackCounts {
  const tables = [...FIRST_TABLES, ...campaignTablesIn(pack)];
  return Object.fromEntries(tables.map((table) => [table, pack[table]?.length ?? 0])) as PackCounts;
}

/** Classes, lands and the like are written for a campaign with picks and routes, which edition 1 lacks. */
export const suits = (pack: Pack, { routes }: RpgContent): boolean =>
  routes !== undefined || campaignTablesIn(pack).length === 0;
