import { between, chance, openStream, pick } from "../../kernel/random.ts";
import { type CellKind, isVisited, kindAt } from "../cells.ts";
import type { StoryKind } from "../content.ts";
import { startDuel } from "../duel/duel.ts";
import type { RpgEvent } from "../events.ts";
import { findPotion, gainCoins, gainExperience, offerRelics, restoreShare } from "../rewards.ts";
import type { Fighter, RpgState, World } from "../state.ts";
import { eventHere } from "./encounter.ts";
import { markVisited } from "./fog.ts";
import { potionsOn } from "./shop.ts";

const FIND_CHANCE = 20;
const FINISH_EXPERIENCE = 50;

export const isFight = (kind: CellKind): boolean => kind === "enemy" || kind === "elite" || kind === "boss";

function storiesFor(stories: Record<StoryKind, string[]>, kind: CellKind): string[] {
  if (kind === "shop") return stories.shop;
  if (kind === "finish") return stories.finish;
  return isFight(kind) ? stories.enemy : stories.empty;
}

/** Cells take the stories in turn from a drawn place in the list, so that nearby cells never tell the same one. */
export function storyAt({ stories, chart, mode }: World, cell: number): string | null {
  if (!stories) return null;
  const keys = storiesFor(stories, kindAt(chart.layout, cell));
  // On a journey's small map, walls and other kinds of cell skip no story, so each comes as late again as it can.
  let turn = mode.journey ? 0 : cell;
  for (let before = mode.journey ? cell - 1 : -1; before >= 0; before--) {
    const kind = kindAt(chart.layout, before);
    if (kind !== "wall" && storiesFor(stories, kind) === keys) turn++;
  }
  return keys[((chart.key[3] >>> 16) + turn) % keys.length] ?? null;
}

function openChest(state: RpgState, events: RpgEvent[]): void {
  const { world, course } = state;
  const dice = openStream(world.chart.key, "treasure", course.at);
  gainCoins(state, between(dice, ...world.library.content.tuning.treasure), "treasure", events);
  findPotion(state, pick(dice, potionsOn(world)).id, events);
}

function finish(state: RpgState, events: RpgEvent[]): void {
  gainExperience(state, FINISH_EXPERIENCE, events);
  state.course.phase = "ended";
  state.course.status = "won";
  events.push({ type: "map-won" });
}

/** What a cell gives once, and for all. */
function collect(state: RpgState, kind: CellKind, events: RpgEvent[]): void {
  const { world, course } = state;
  markVisited(state, course.at);
  if (kind === "empty") {
    const dice = openStream(world.chart.key, "ground", course.at);
    if (chance(dice, FIND_CHANCE)) gainCoins(state, between(dice, ...world.mode.find), "ground", events);
    return;
  }
  if (kind === "treasure" || kind === "shrine" || kind === "well") events.push({ type: "reached", kind });
  if (kind === "treasure") openChest(state, events);
  else if (kind === "shrine") offerRelics(state, events);
  else if (kind === "well") restoreShare(state, world.library.content.tuning.well, events);
  else if (kind === "finish") finish(state, events);
}

/** A well keeps its water for a hero who needs none. */
const isRested = ({ health, maxHealth, mana, maxMana }: Fighter): boolean =>
  health === maxHealth && (mana ?? maxMana) === maxMana;

/** What happens on the hero's cell. */
export function arrive(state: RpgState, events: RpgEvent[]): void {
  const { world, course } = state;
  const kind = kindAt(world.chart.layout, course.at);
  if (!isVisited(course.known, course.at)) {
    const story = kind === "event" ? null : storyAt(world, course.at);
    if (story) events.push({ type: "story", story });
    if (isFight(kind)) startDuel(state, events);
    else if (kind === "event") {
      course.phase = "event";
      events.push({ type: "event-met", event: eventHere(state).id });
    } else if (kind === "aerie") {
      course.phase = "aerie";
      events.push({ type: "reached", kind });
    } else if (kind !== "well" || !isRested(course.body)) collect(state, kind, events);
  }
  if (kind === "shop") {
    course.phase = "shop";
    events.push({ type: "shop-entered" });
  }
}
