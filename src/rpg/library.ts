import { wingsContent } from "../wings/built-in.ts";
import { wingsGame } from "../wings/game.ts";
import type { EnemyKind, Potion, RpgContent, StoryKind } from "./content.ts";
import type { Effect, StatusId } from "./effects.ts";
import type { Kit } from "./kit.ts";

/** The content, indexed for the rules. */
export interface Library {
  readonly content: RpgContent;
  readonly wings: ReturnType<typeof wingsGame>;
  readonly ailments: ReadonlySet<StatusId>;
  /** The enemies of open maps. */
  readonly roaming: readonly EnemyKind[];
  /** Story keys by land, where "" is no land. */
  readonly stories: ReadonlyMap<string, Record<StoryKind, string[]>>;
  /** Kits with no relic or boon, which runs of many games meet again and again. */
  readonly plainKits: Map<string, Kit>;
}

/** The entry with this id, which the state is known to hold. */
export function byId<Item extends { id: string }>(table: readonly Item[], id: string): Item {
  for (const item of table) if (item.id === id) return item;
  throw new RangeError(`The content has nothing called "${id}"`);
}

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

export function openLibrary(content: RpgContent): Library {
  const lands = ["", ...content.lands.map((land) => land.id)];
  return {
    content,
    wings: wingsGame(wingsContent),
    ailments: new Set(content.statuses.filter((status) => status.ailment).map((status) => status.id)),
    roaming: content.enemies.filter((enemy) => enemy.land === "wilds"),
    stories: new Map(lands.map((land) => [land, storiesOf(content, land)])),
    plainKits: new Map(),
  };
}
