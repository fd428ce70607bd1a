import { rpgContent } from "../../rpg/built-in.ts";
import type { EnemyKind, Potion } from "../../rpg/content.ts";
import type { Effect, Perk } from "../../rpg/effects.ts";
import { isRestorative } from "../../rpg/library.ts";
import { rpgWords } from "../../rpg/words.ts";
import { wingsContent } from "../../wings/built-in.ts";
import type { MazeContent } from "../../wings/content.ts";
import { wingsWords } from "../../wings/words.ts";
import type { Findings } from "../findings.ts";
import { mapRows } from "../map.ts";
import { readMazeRows } from "../maze.ts";
import { closest } from "../spelling.ts";
import { PACK_TABLES, type Pack, rpgContentWith } from "./pack.ts";
import { packWords } from "./words.ts";

/** Where an object or a list of the pack, or one part of it, stands in the file. */
export type Locate = (value: object, part?: string | number) => number;

interface Checking {
  findings: Findings;
  at: Locate;
  potions: string[];
}

/** Each hit can set off every hook, so together these bound the work of one turn. */
const MOST_HITS = 10;
const MOST_RELIC_EFFECTS = 500;

const OUTSIDE_DUELS = new Set<Effect["type"]>(["experience", "potion", "relic", "reveal", "boon"]);
const IN_DUELS = new Set<Effect["type"]>(["damage", "status", "clear", "refresh"]);

function checkUnique({ findings, at }: Checking, entries: readonly { id: string }[]): void {
  const seen = new Set<string>();
  for (const entry of entries) {
    if (seen.has(entry.id)) findings.fail(at(entry, "id"), "files.pack.id-twice", { id: entry.id });
    seen.add(entry.id);
  }
}

function checkKnown({ findings }: Checking, offset: number, key: string, found: string, known: string[]): void {
  if (known.includes(found)) return;
  const meant = closest(found, known);
  const values = { key, found: `"${found}"`, choices: known.slice(0, 20).join(", "), meant: meant ?? "" };
  findings.fail(offset, meant ? "files.field.choice-near" : "files.field.choice", values);
}

function checkEffects(checking: Checking, effects: readonly Effect[], inDuel: boolean): void {
  const { findings, at, potions } = checking;
  const hits = effects.reduce((sum, effect) => sum + (effect.type === "damage" ? (effect.hits ?? 1) : 0), 0);
  if (hits > MOST_HITS) findings.fail(at(effects), "files.pack.hits", { most: MOST_HITS });
  for (const effect of effects) {
    if ((inDuel ? OUTSIDE_DUELS : IN_DUELS).has(effect.type)) {
      const code = inDuel ? "files.pack.not-in-duel" : "files.pack.needs-duel";
      findings.fail(at(effect, "type"), code, { type: effect.type });
    }
    if (effect.type === "potion") checkKnown(checking, at(effect, "potion"), "potion", effect.potion, potions);
  }
}

function checkPerk(checking: Checking, { hooks = [] }: Perk): void {
  for (const { on, effects } of hooks) checkEffects(checking, effects, on !== "win" && on !== "map-start");
}

function checkEnemy(checking: Checking, enemy: EnemyKind): void {
  const { findings, at } = checking;
  checkPerk(checking, enemy.trait ?? {});
  for (const { effects } of enemy.phases ?? []) checkEffects(checking, effects, true);
  for (const form of [enemy, ...(enemy.phases ?? [])]) {
    checkUnique(checking, form.specials);
    for (const { effects } of form.specials) checkEffects(checking, effects, true);
    const both = form.weak.find((element) => form.immune.includes(element));
    if (both) findings.fail(at(form, "weak"), "files.pack.immune-and-weak", { element: both });
  }
  const bosses = rpgContent.lands.flatMap(({ boss }) => boss ?? []);
  if (bosses.includes(enemy.id) && !enemy.phases) findings.fail(at(enemy), "files.pack.boss-phases", { id: enemy.id });
  if (!bosses.includes(enemy.id) && enemy.phases) {
    findings.fail(at(enemy, "phases"), "files.pack.not-a-boss", { bosses: bosses.join(", ") });
  }
}

/** A land draws on the enemies and events that belong to it, so replacements must not leave one with none. */
function checkLands(checking: Checking, pack: Pack): void {
  const { findings, at } = checking;
  const lands = rpgContent.lands.map(({ id }) => id);
  const homes = [...new Set([...lands, ...rpgContent.enemies.flatMap(({ land }) => land ?? [])])];
  for (const table of ["enemies", "events", "stories"] as const) {
    for (const entry of pack[table] ?? []) {
      if (entry.land) checkKnown(checking, at(entry, "land"), "land", entry.land, table === "enemies" ? homes : lands);
    }
  }
  const { enemies, events } = rpgContentWith(rpgContent, pack);
  const acts = rpgContent.lands.flatMap(({ id, boss }) => (boss ? id : []));
  for (const land of homes.filter((id) => acts.includes(id) || !lands.includes(id))) {
    if (!enemies.some((enemy) => enemy.land === land && !enemy.phases)) {
      findings.fail(at(pack, "enemies"), "files.pack.empty-land", { key: "enemies", land });
    }
    if (acts.includes(land) && !events.some((event) => (event.land ?? land) === land)) {
      findings.fail(at(pack, "events"), "files.pack.empty-land", { key: "events", land });
    }
  }
}

/** Every shop stocks the staples, and in Classic it may sell nothing but what restores. */
function checkPotion(checking: Checking, potion: Potion): void {
  checkEffects(checking, potion.effects, true);
  if (rpgContent.modes.some(({ staples }) => staples.includes(potion.id)) && !isRestorative(potion)) {
    checking.findings.fail(checking.at(potion, "effects"), "files.pack.staple", { id: potion.id });
  }
}

function checkMaze({ findings, at }: Checking, maze: MazeContent): void {
  if (maze.id === "endless") findings.fail(at(maze, "id"), "files.pack.id-twice", { id: maze.id });
  const { value, warnings, errors } = readMazeRows(maze.rows);
  const offset = (line = 1, column = 0): number => at(maze.rows, line - 1) + column;
  for (const { code, values, line, column } of warnings) findings.warn(offset(line, column), code, values);
  for (const { code, values, line, column } of errors) findings.fail(offset(line, column), code, values);
  if (!value) return;
  for (const wind of maze.winds ?? []) {
    if (wind.column + wind.width <= value.width && wind.row + wind.height <= value.height) continue;
    findings.fail(at(wind), "files.pack.wind-outside", { width: value.width, height: value.height });
  }
}

function checkTranslations({ findings, at }: Checking, pack: Pack): void {
  if (!pack.translations) return;
  const words = { ...rpgWords(rpgContent), ...wingsWords(wingsContent), ...packWords(pack) };
  for (const texts of Object.values(pack.translations)) {
    for (const key of Object.keys(texts)) {
      if (!Object.hasOwn(words, key)) findings.warn(at(texts, key), "files.pack.translation-unused", { key });
    }
  }
}

/** Checks all that a schema cannot: how entries refer to each other and to the built-in ones. Tidies the maps' rows. */
export function checkLinks(findings: Findings, pack: Pack, at: Locate): void {
  const checking = { findings, at, potions: rpgContentWith(rpgContent, pack).potions.map(({ id }) => id) };
  for (const table of PACK_TABLES) checkUnique(checking, pack[table] ?? []);
  checkLands(checking, pack);
  for (const enemy of pack.enemies ?? []) checkEnemy(checking, enemy);
  for (const potion of pack.potions ?? []) checkPotion(checking, potion);
  for (const relic of pack.relics ?? []) checkPerk(checking, relic);
  if (
    (pack.relics ?? []).flatMap(({ hooks = [] }) => hooks.flatMap(({ effects }) => effects)).length > MOST_RELIC_EFFECTS
  ) {
    findings.fail(at(pack, "relics"), "files.pack.relic-effects", { most: MOST_RELIC_EFFECTS });
  }
  for (const { choices } of pack.events ?? []) {
    checkUnique(checking, choices);
    for (const { effects, risk } of choices) checkEffects(checking, [...effects, ...(risk?.effects ?? [])], false);
  }
  for (const map of pack.maps ?? []) {
    const lines = map.rows.map((text, row) => ({ text, offsetOf: (index: number) => at(map.rows, row) + 1 + index }));
    map.rows = mapRows(findings, lines, at(map, "rows"));
  }
  for (const maze of pack.mazes ?? []) checkMaze(checking, maze);
  checkTranslations(checking, pack);
  if (PACK_TABLES.every((table) => !pack[table]?.length) && !pack.translations) findings.warn(0, "files.pack.empty");
}
