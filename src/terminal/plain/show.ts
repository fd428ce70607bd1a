import { kindAt } from "../../rpg/cells.ts";
import type { RpgView } from "../../rpg/view.ts";
import { offeredKeywords } from "../../text/rpg/build/offers.ts";
import { summaryWords } from "../../text/rpg/ending.ts";
import { enemyTraits, enrageLines, intentLine, statusLines } from "../../text/rpg/enemy.ts";
import { vitalsText } from "../../text/rpg/hero.ts";
import { described, type Line } from "../../text/rpg/line.ts";
import { surroundingsText } from "../../text/rpg/map.ts";
import { enemyLabel } from "../../text/rpg/names.ts";
import { places } from "../../text/rpg/places.ts";
import { scenePassage } from "../../text/rpg/scene.ts";
import type { Text } from "../../text/text.ts";
import type { LineUi } from "./line-ui.ts";
import { listedOptions, optionLines } from "./options.ts";
import { numbered } from "./questions.ts";
import { commandText } from "./verbs.ts";

/** A map in play, with the words of its pack. */
export interface PlainMap {
  ui: LineUi;
  text: Text;
  view: RpgView;
  startingRelics?: string[];
  /** In place of the land's name. */
  title: string | null;
}

export const textOf = (lines: readonly Line[]): string[] => lines.map((line) => line.text);

function duelLines(text: Text, { duel, hero }: RpgView, isNew: boolean): string[] {
  if (!duel) return [];
  const { enemy } = duel;
  const { health, maxHealth } = enemy;
  return [
    text.say("rpg.enemy.health", { enemy: enemyLabel(text, enemy), health, maxHealth }),
    ...textOf([
      ...(isNew ? enemyTraits(text, enemy) : []),
      ...statusLines(text, "enemy", enemy.statuses),
      ...enrageLines(text, duel),
      ...(duel.intent ? [intentLine(text, duel, hero.health)] : []),
    ]),
    text.say("plain.you", { vitals: vitalsText(text, hero) }),
    ...textOf(statusLines(text, "hero", hero.statuses)),
    ...(isNew && hero.mana === null && !duel.intent ? [text.say("plain.no-spells")] : []),
  ];
}

function summaryLines(text: Text, { summary, recap }: RpgView): string[] {
  const rows = summary ? summaryWords(text, summary, recap).rows : [];
  return rows.map(({ label, value }) => text.say("rpg.named", { name: label, about: value }));
}

/**
 * The current scene. A screen reader speaks all of it, so what has not changed since `before` is left out;
 * with no `before`, everything is said.
 */
export function sceneLines({ ui, text, view, title: mapName }: PlainMap, before: RpgView | null): string[] {
  if (view.flight && before) return [];
  const { title, lines } = scenePassage(text, view);
  const hasMoved = before?.map.at !== view.map.at;
  const isNew = hasMoved || before?.phase !== view.phase || before.duel?.enemy.phase !== view.duel?.enemy.phase;
  const onMap = view.phase === "map";
  const vitals = vitalsText(text, view.hero);
  const told = lines.filter(({ tone }) => tone !== "story" || (onMap ? hasMoved : isNew));
  return [
    ...(onMap && before ? [] : ["", (onMap && mapName) || title]),
    ...textOf(told),
    ...duelLines(text, view, isNew),
    ...summaryLines(text, view),
    ...(onMap && (before?.phase !== "map" || vitals !== vitalsText(text, before.hero)) ? [vitals] : []),
    ...(onMap && before && view.journey ? newlySeenLines(text, view, before) : []),
    ...(onMap ? [surroundingsText(text, view)] : []),
    ...optionLines(ui, text, view, listedOptions(view)),
    ...(isNew ? offeredKeywords(text, view).map((id) => described(text, `status.${id}`)) : []),
  ];
}

export function placeLines(ui: LineUi, text: Text, view: RpgView): string[] {
  const known = places(text, view).map((place) => ({ label: place.text }));
  if (known.length === 0) return [text.say("plain.hint.no-places")];
  return [text.say("plain.places", { go: commandText(ui, "go") }), ...numbered(ui, known)];
}

/** Places revealed since `before`, each with its route. Adjacent ones are already in the surroundings. */
function newlySeenLines(text: Text, view: RpgView, before: RpgView): string[] {
  return places(text, view)
    .filter(({ cell, kind }) => kind !== "unknown" && kindAt(before.map.cells, cell) === "unknown")
    .filter(({ route }) => route?.length !== 1)
    .map((place) => text.say("plain.sighted", { place: place.text }));
}
