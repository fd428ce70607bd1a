import type { EnemyKind, Potion } from "../../rpg/content.ts";
import { isRestorative } from "../../rpg/content-index.ts";
import { type Effect, OUTSIDE_DUELS, type Perk } from "../../rpg/effects.ts";
import { bossesOf } from "../../rpg/lands.ts";
import { rpgWords } from "../../rpg/words.ts";
import type { MazeContent } from "../../wings/content.ts";
import { wingsWords } from "../../wings/words.ts";
import { mapRows } from "../map.ts";
import { readMazeRows } from "../maze.ts";
import { type Checking, checkNamed, checkUnique, idsOf } from "./checking.ts";
import { checkLands } from "./land-links.ts";
import { PACK_TABLES, type Pack, rpgContentWith } from "./pack.ts";
import { checkPictures } from "./pictures.ts";
import { packWords } from "./words.ts";

/** Each hit can set off every hook, so together these bound the work of one turn. */
const MOST_HITS = 10;
const MOST_RELIC_EFFECTS = 500;

const NOT_IN_DUELS = new Set<Effect["type"]>([
  "experience",
  "potion",
  "relic",
  "lose-relic",
  "lift",
  "technique",
  "improve",
  "reveal",
  "boon",
]);
const IN_DUELS = new Set<Effect["type"]>(["damage", "status", "clear", "spend", "refresh"]);

function checkEffects(checking: Checking, effects: readonly Effect[], inDuel: boolean): void {
  const { findings, at, content } = checking;
  const hits = effects.reduce((sum, effect) => sum + (effect.type === "damage" ? (effect.hits ?? 1) : 0), 0);
  if (hits > MOST_HITS) findings.fail(at(effects), "files.pack.hits", { most: MOST_HITS });
  for (const effect of effects) {
    if ((inDuel ? NOT_IN_DUELS : IN_DUELS).has(effect.type)) {
      const code = inDuel ? "files.pack.not-in-duel" : "files.pack.needs-duel";
      findings.fail(at(effect, "type"), code, { type: effect.type });
    }
    if (effect.type === "potion")
      checkNamed(checking, effect, "potion", { table: "potions", ids: idsOf(content.potions) });
    if (effect.type === "relic") checkNamed(checking, effect, "relic", { table: "relics", ids: idsOf(content.relics) });
  }
}

function checkPerk(checking: Checking, { hooks = [] }: Perk): void {
  for (const { on, effects } of hooks) checkEffects(checking, effects, !OUTSIDE_DUELS.includes(on));
}

/** Of edition 1, which is not loaded when a pack is read. */
const FIRST_BOSSES = ["bell-hag", "furnace-king", "storm-roc"];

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
  const bosses = checking.content.lands.flatMap(bossesOf);
  if (bosses.includes(enemy.id) && !enemy.phases) {
    // A pack of release 1.0.0 may have given its own enemy an id that a boss has had since.
    const isLaterBoss =
      !FIRST_BOSSES.includes(enemy.id) && checking.edition.rpg.lands.flatMap(bossesOf).includes(enemy.id);
    if (isLaterBoss) findings.warn(at(enemy), "files.pack.boss-id", { id: enemy.id });
    else findings.fail(at(enemy), "files.pack.boss-phases", { id: enemy.id });
  }
  if (!bosses.includes(enemy.id) && enemy.phases && !checking.incomplete.includes("lands")) {
    findings.fail(at(enemy, "phases"), "files.pack.not-a-boss");
  }
}

function checkClasses(checking: Checking, { classes = [], techniques = [], relics = [] }: Pack): void {
  const { content } = checking;
  const all = [...classes.flatMap((kind) => kind.techniques), ...techniques];
  // Their texts are keyed by their ids alone, so no two classes can share one.
  checkUnique(checking, all);
  checkUnique(
    checking,
    classes.flatMap(({ builds = [] }) => builds),
  );
  for (const { gift } of classes) checkPerk(checking, gift);
  for (const { effects } of all) checkEffects(checking, effects, true);
  const owners = { table: "classes", ids: idsOf(content.classes) };
  for (const entry of [...techniques, ...relics]) checkNamed(checking, entry, "class", owners);
  const builds = { table: "classes", ids: idsOf(content.classes.flatMap(({ builds = [] }) => builds)) };
  for (const entry of [...all, ...relics]) checkNamed(checking, entry, "builds", builds);
}

/** Every shop stocks the staples, and in Classic it may sell nothing but what restores. */
function checkPotion(checking: Checking, potion: Potion): void {
  checkEffects(checking, potion.effects, true);
  if (checking.edition.rpg.modes.some(({ staples }) => staples.includes(potion.id)) && !isRestorative(potion)) {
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

function checkTranslations({ findings, at, edition }: Checking, pack: Pack): void {
  if (!pack.translations) return;
  const words = { ...rpgWords(edition.rpg), ...wingsWords(edition.wings), ...packWords(pack) };
  for (const texts of Object.values(pack.translations)) {
    for (const key of Object.keys(texts)) {
      if (!Object.hasOwn(words, key)) findings.warn(at(texts, key), "files.pack.translation-unused", { key });
    }
  }
}

/** Checks all that a schema cannot: how entries refer to each other and to the built-in ones. Tidies the maps' rows. */
export function checkLinks(pack: Pack, given: Omit<Checking, "content">): void {
  const checking = { ...given, content: rpgContentWith(given.edition.rpg, pack) };
  const { findings, at, content } = checking;
  for (const table of PACK_TABLES) if (table !== "techniques") checkUnique(checking, pack[table] ?? []);
  checkLands(checking, pack);
  checkClasses(checking, pack);
  checkPictures(checking, pack);
  for (const { gift = [] } of pack.routes ?? []) checkEffects(checking, gift, false);
  for (const trait of pack.eliteTraits ?? []) checkPerk(checking, trait);
  for (const enemy of pack.enemies ?? []) checkEnemy(checking, enemy);
  for (const potion of pack.potions ?? []) checkPotion(checking, potion);
  const perks = (pack.relics ?? []).flatMap((relic) => [relic, relic.drawback ?? {}]);
  for (const perk of perks) checkPerk(checking, perk);
  if (perks.flatMap(({ hooks = [] }) => hooks.flatMap(({ effects }) => effects)).length > MOST_RELIC_EFFECTS) {
    findings.fail(at(pack, "relics"), "files.pack.relic-effects", { most: MOST_RELIC_EFFECTS });
  }
  const allChoices = content.events.flatMap(({ id, choices }) => choices.map((choice) => `${id}.${choice.id}`));
  for (const event of pack.events ?? []) {
    const { choices } = event;
    checkNamed(checking, event, "after", { table: "events", ids: allChoices });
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
