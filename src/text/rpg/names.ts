import type { Direction } from "../../kernel/grid.ts";
import type { CellKind } from "../../rpg/cells.ts";
import type { Element } from "../../rpg/effects.ts";
import type { Rank } from "../../rpg/events.ts";
import type { HeroClass, ModeId } from "../../rpg/setup.ts";
import type { RpgView, StatusView } from "../../rpg/view.ts";
import { introduce } from "../../rules.ts";
import { printable } from "../printable.ts";
import type { Text } from "../text.ts";

/** A hero from a view, which marks a hidden name, or from an account, where a hidden name is null. */
export interface NamedHero {
  name: string | null;
  hidden?: boolean;
  class: HeroClass;
  level: number;
}

type ContentTable =
  | "class"
  | "technique"
  | "spell"
  | "status"
  | "difficulty"
  | "land"
  | "enemy"
  | "potion"
  | "relic"
  | "event"
  | "route"
  | "elite";

/** Away from its pack, as in a list of heroes, a class goes by its id: "moth-monk" is "Moth monk". */
export function nameOf(text: Text, table: ContentTable, id: string): string {
  const key = `${table}.${id}.name`;
  const name = text.content(key);
  return name === key && table === "class"
    ? id.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase())
    : name;
}

export const aboutOf = (text: Text, table: ContentTable, id: string): string => text.content(`${table}.${id}.about`);

export function heroName(text: Text, { name, hidden, level }: NamedHero): string {
  if (hidden || name === null) return text.say("rpg.mighty-magician");
  return printable(introduce({ name, level, health: 100, mana: null }));
}

/** "Ana, level 3 Rogue". */
export function heroLabel(text: Text, hero: NamedHero): string {
  return text.say("rpg.hero", {
    name: heroName(text, hero),
    level: hero.level,
    class: nameOf(text, "class", hero.class),
  });
}

/** "Bog toad (level 3 elite)". */
export function enemyLabel(text: Text, { id, level, rank }: { id: string; level: number; rank: Rank }): string {
  return text.say(`rpg.enemy.${rank}`, { enemy: nameOf(text, "enemy", id), level });
}

/** A special's name, or "Attack" for the normal one. */
export function moveName(text: Text, enemy: string, move: string | null): string {
  return move === null ? text.say("menu.action.attack") : text.content(`enemy.${enemy}.move.${move}`);
}

export const elementName = (text: Text, element: Element): string => text.say(`rpg.element.${element}`);
export const directionName = (text: Text, direction: Direction): string => text.say(`rpg.direction.${direction}`);
export const cellName = (text: Text, kind: CellKind | "hero"): string => text.say(`rpg.cell.${kind}`);
export const modeName = (text: Text, mode: ModeId): string => text.say(`menu.${mode}`);

/** Bad for whoever has it. */
export const isAilment = (text: Text, id: StatusView["id"]): boolean =>
  text.rpg.statuses.some((kind) => kind.id === id && kind.ailment);

/** "Shield 12", "Slow for 2 turns". */
export function statusLabel(text: Text, { id, amount }: StatusView): string {
  const unit = text.rpg.statuses.find((kind) => kind.id === id)?.unit ?? "points";
  return text.say(`rpg.status.${unit}`, { status: nameOf(text, "status", id), amount });
}

/** "Whispering Fen, map 2 of 4", or the mode's name. */
export function placeName(text: Text, { mode, journey }: RpgView): string {
  if (!journey) return modeName(text, mode);
  const { stage, stages } = journey;
  const land = nameOf(text, "land", journey.land);
  if (mode === "run")
    return text.say("rpg.place.act", { land, stage: journey.map, stages: text.rpg.run?.stages.length ?? 0 });
  return stages === null
    ? text.say("rpg.place.depth", { land, stage })
    : text.say("rpg.place.act", { land, stage, stages });
}
