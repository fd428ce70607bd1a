import firstFlight from "../../content/edition-1/wings/tuning.json" with { type: "json" };
import type { WingsContent } from "../wings/content.ts";
import { wingsGame } from "../wings/game.ts";
import type { EnemyKind, Potion, RpgContent, StatusKind, StoryKind } from "./content.ts";
import type { Effect, StatusId } from "./effects.ts";
import { PLAYER_RULES, type PlayerRules } from "./player.ts";

/** The content, indexed for the rules. */
export interface ContentIndex {
  readonly content: RpgContent;
  readonly rules: PlayerRules;
  readonly edition: number;
  readonly wings: ReturnType<typeof wingsGame>;
  readonly ailments: ReadonlySet<StatusId>;
  readonly statuses: ReadonlyMap<StatusId, StatusKind>;
  /** A pack's enemies with no land of their own. */
  readonly strays: readonly EnemyKind[];
  /** The enemies of open maps: those whose `land` is none of the campaign's. */
  readonly roaming: readonly EnemyKind[];
  /** Story keys by land, where "" is no land. */
  readonly stories: ReadonlyMap<string, Record<StoryKind, string[]>>;
}

/** The entry with this id, which the state is known to hold. */
export function byId<Item extends { id: string }>(table: readonly Item[], id: string): Item {
  for (const item of table) if (item.id === id) return item;
  throw new RangeError(`The content has nothing called "${id}"`);
}

export const inUse = <Entry extends { retired?: true }>(table: readonly Entry[]): Entry[] =>
  table.filter(({ retired }) => !retired);

const restores = (effect: Effect): boolean =>
  effect.type === "heal" || (effect.type === "mana" && effect.on === "self");

/** It only restores health or mana, so it can be drunk anywhere. */
export const isRestorative = (potion: Potion): boolean => potion.effects.every(restores);

export const needsPool = (potion: Potion): boolean =>
  isRestorative(potion) && potion.effects.every((effect) => effect.type === "mana");

function storiesOf(content: RpgContent, land: string): Record<StoryKind, string[]> {
  const keys: Record<StoryKind, string[]> = { empty: [], enemy: [], shop: [], finish: [] };
  const own = content.stories.filter((story) => story.land === land);
  const common = content.stories.filter((story) => story.land === undefined);
  for (const story of [...own, ...common]) keys[story.kind].push(`story.${story.id}`);
  return keys;
}

/** An aerie brings its own maze. */
export const aerieContent = ({ flight = firstFlight }: RpgContent): WingsContent => ({ ...flight, mazes: [] });

export function indexContent(content: RpgContent, rules: PlayerRules = PLAYER_RULES): ContentIndex {
  const lands = ["", ...content.lands.map((land) => land.id)];
  return {
    content,
    rules,
    edition: content.edition ?? 1,
    wings: wingsGame(aerieContent(content)),
    ailments: new Set(content.statuses.filter((status) => status.ailment).map((status) => status.id)),
    statuses: new Map(content.statuses.map((status) => [status.id, status])),
    strays: inUse(content.enemies).filter(({ land, phases }) => land === undefined && !phases),
    roaming: inUse(content.enemies).filter(({ land }) => land !== undefined && !lands.includes(land)),
    stories: new Map(lands.map((land) => [land, storiesOf(content, land)])),
  };
}
