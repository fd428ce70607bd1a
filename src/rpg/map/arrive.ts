import { between, chance, openStream, pick } from "../../kernel/random.ts";
import { type CellKind, isFight, isVisited, kindAt } from "../cells.ts";
import type { StoryKind } from "../content.ts";
import { startDuel } from "../duel/duel.ts";
import type { RpgEvent } from "../events.ts";
import { findPotion, gainCoins, offerRelics, restoreShare } from "../rewards.ts";
import type { Fighter, RpgState, World } from "../state.ts";
import { eventHere } from "./encounter.ts";
import { reachFinish } from "./finish.ts";
import { markVisited } from "./fog.ts";
import { potionsOn } from "./shop.ts";

const FIND_CHANCE = 20;

function storiesFor(stories: Record<StoryKind, string[]>, kind: CellKind): string[] {
  if (kind === "shop") return stories.shop;
  if (kind === "finish") return stories.finish;
  return isFight(kind) ? stories.enemy : stories.empty;
}

/** Cells take the stories in turn from a drawn place in the list, so that nearby cells never tell the same one. */
export function storyAt({ stories, generated, mode }: World, cell: number): string | null {
  if (!stories) return null;
  const keys = storiesFor(stories, kindAt(generated.layout, cell));
  // On a campaign's small map, walls and other kinds of cell skip no story, so each comes as late again as it can.
  let turn = mode.journey ? 0 : cell;
  for (let before = mode.journey ? cell - 1 : -1; before >= 0; before--) {
    const kind = kindAt(generated.layout, before);
    if (kind !== "wall" && storiesFor(stories, kind) === keys) turn++;
  }
  return keys[((generated.key[3] >>> 16) + turn) % keys.length] ?? null;
}

function openChest(state: RpgState, events: RpgEvent[]): void {
  const { world, map } = state;
  const dice = openStream(world.generated.key, "treasure", map.at);
  gainCoins(state, between(dice, ...world.contentIndex.content.tuning.treasure), "treasure", events);
  findPotion(state, pick(dice, potionsOn(world)).id, events);
}

/** What a cell gives once, and for all. */
function collect(state: RpgState, kind: CellKind, events: RpgEvent[]): void {
  const { world, map } = state;
  markVisited(state, map.at);
  if (kind === "empty") {
    const dice = openStream(world.generated.key, "ground", map.at);
    if (chance(dice, FIND_CHANCE)) gainCoins(state, between(dice, ...world.mode.find), "ground", events);
    return;
  }
  if (kind === "treasure" || kind === "shrine" || kind === "well") events.push({ type: "reached", kind });
  if (kind === "treasure") openChest(state, events);
  else if (kind === "shrine") offerRelics(state, events);
  else if (kind === "well") restoreShare(state, world.landRule?.tide ?? world.contentIndex.content.tuning.well, events);
  else if (kind === "finish") reachFinish(state, events);
}

/** A well keeps its water for a hero who needs none. */
const isRested = ({ health, maxHealth, mana, maxMana }: Fighter): boolean =>
  health === maxHealth && (mana ?? maxMana) === maxMana;

/** What happens on the hero's cell. */
export function arrive(state: RpgState, events: RpgEvent[]): void {
  const { world, map } = state;
  const kind = kindAt(world.generated.layout, map.at);
  if (!isVisited(map.known, map.at)) {
    const story = kind === "event" ? null : storyAt(world, map.at);
    if (story) events.push({ type: "story", story });
    if (isFight(kind)) startDuel(state, events);
    else if (kind === "event") {
      map.phase = "event";
      events.push({ type: "event-met", event: eventHere(state).id });
    } else if (kind === "aerie") {
      map.phase = "aerie";
      events.push({ type: "reached", kind });
    } else if (kind !== "well" || !isRested(map.body)) collect(state, kind, events);
  }
  if (kind === "shop") {
    map.phase = "shop";
    events.push({ type: "shop-entered" });
  }
}
