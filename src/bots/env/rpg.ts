import { DIRECTIONS, type Direction, neighbour } from "../../kernel/grid.ts";
import { isVisited, type KnownMap, LETTERS } from "../../rpg/cells.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { routeTo, routeToFog } from "../../rpg/map/route.ts";
import { scoreOf } from "../../rpg/progress.ts";
import { MAX_LEVEL } from "../../rpg/setup.ts";
import { show } from "../../rpg/show.ts";
import type { RpgState } from "../../rpg/state.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { addSight, type Encoding, type Feature, MOST_CELL_CODE } from "./encoding.ts";
import { SURROUNDINGS, surroundingsOf } from "./wings.ts";

// Nothing here names an entry of the content. A technique, a potion, a ware or a choice goes by its place in the
// options, so new content changes no action's number, and `other` takes any kind of command that comes later.

const numbered = (name: string, count: number): string[] => Array.from({ length: count }, (_, at) => `${name}_${at}`);

const DUEL_ACTIONS = [
  ...["attack", "guard", "cast_fire", "cast_ice", "cast_earth"],
  ...numbered("technique", 8),
  ...numbered("drink", 10),
];
const ACTIONS = [
  ...DIRECTIONS.map((direction) => `move_${direction}`),
  ...["explore", "leave", "flee", "revive", "decline", "take-wing"],
  ...DUEL_ACTIONS,
  ...numbered("buy", 6),
  ...numbered("choose", 16),
  ...[...DIRECTIONS, "wait"].map((move) => `fly_${move}`),
  ...numbered("other", 4),
];
const NUMBERS = new Map(ACTIONS.map((action, number) => [action, number]));

const PHASES = ["map", "duel", "shop", "event", "relic", "technique", "route", "aerie", "flight", "fallen"];
/** A cell's code is its place here. Code 0 is for one that is dealt with, and the last for any later kind. */
const CELL_LETTERS = " #?NSEFXBTRVWA";
const MOST_COUNT = 9999;

function nameOf(command: RpgCommand): string {
  if (command.type === "move") return `move_${command.direction}`;
  if (command.type === "cast") return `cast_${command.element}`;
  const move = command.type === "fly" ? command.moves[0] : undefined;
  return move ? `fly_${"direction" in move ? move.direction : move.type}` : command.type;
}

/** Each action's option, where it has one. */
function optionsByAction(options: readonly Option[]): (Option | undefined)[] {
  const placed = new Array<Option | undefined>(ACTIONS.length).fill(undefined);
  const counts = new Map<string, number>();
  for (const option of options) {
    const name = nameOf(option.command);
    const group = NUMBERS.has(`${name}_0`) ? name : "other";
    const count = counts.get(group) ?? 0;
    if (!NUMBERS.has(name)) counts.set(group, count + 1);
    const number = NUMBERS.get(name) ?? NUMBERS.get(`${group}_${count}`);
    if (number !== undefined) placed[number] = option;
  }
  return placed;
}

function cellCode({ cells }: KnownMap, cell: number): number {
  if (cell < 0) return CELL_LETTERS.indexOf(LETTERS.wall);
  if (isVisited(cells, cell) && cells[cell] !== LETTERS.shop.toLowerCase()) return 0;
  const code = CELL_LETTERS.indexOf(cells.charAt(cell).toUpperCase());
  return code < 0 ? MOST_CELL_CODE : code;
}

const percent = (part: number, whole: number): number => Math.max(0, Math.min(100, Math.ceil((100 * part) / whole)));
const firstStep = (route: Direction[] | null): number[] => DIRECTIONS.map((way) => Number(route?.[0] === way));
const eachWay = (name: string, most: number): Feature[] => DIRECTIONS.map((way) => [`${name}_${way}`, most]);

const FEATURES: Feature[] = [
  ...PHASES.map((phase): Feature => [`phase_${phase}`, 1]),
  ...["health", "mana", "enemy_health", "intent_damage"].map((name): Feature => [`${name}_percent`, 100]),
  ...["level", "enemy_level"].map((name): Feature => [name, MAX_LEVEL]),
  ...["coins", "potions", "round", "map"].map((name): Feature => [name, MOST_COUNT]),
  ["can_revive", 1],
  ...eachWay("cell", MOST_CELL_CODE),
  ...eachWay("fog", 1),
  ...eachWay("finish", 1),
  ...DUEL_ACTIONS.flatMap((action) => ["damage", "taken", "healed"].map((name): Feature => [`${action}_${name}`, 100])),
  ...SURROUNDINGS,
];

function featuresOf(state: RpgState, view: RpgView, options: readonly (Option | undefined)[]): number[] {
  const { hero, duel, map } = view;
  const isWalking = !duel && !view.flight;
  const finish = isWalking ? map.cells.indexOf(LETTERS.finish) : -1;
  const counts = [hero.coins, state.map.hero.potions.length, duel?.round ?? 0, view.journey?.map ?? 0];
  const values = [
    ...PHASES.map((phase) => Number(phase === view.phase)),
    percent(hero.health, hero.maxHealth),
    percent(hero.mana ?? 0, hero.maxMana ?? 1),
    percent(duel?.enemy.health ?? 0, duel?.enemy.maxHealth ?? 1),
    percent(duel?.intent?.damage ?? 0, hero.maxHealth),
    hero.level,
    Math.min(MAX_LEVEL, duel?.enemy.level ?? 0),
    ...counts.map((count) => Math.min(MOST_COUNT, count)),
    Number(hero.canRevive),
    ...DIRECTIONS.map((way) => cellCode(map, neighbour(map, map.at, way))),
    ...firstStep(isWalking ? routeToFog(map, view.journey !== null) : null),
    ...firstStep(finish < 0 ? null : routeTo(map, (cell) => cell === finish)),
  ];
  for (const action of DUEL_ACTIONS) {
    const { damage = 0, taken = 0, healed = 0 } = options[NUMBERS.get(action) as number]?.preview ?? {};
    const { maxHealth } = hero;
    values.push(percent(damage, duel?.enemy.maxHealth ?? 1), percent(taken, maxHealth), percent(healed, maxHealth));
  }
  return values.concat(state.flight ? surroundingsOf(state.flight.course) : SURROUNDINGS.map(() => 0));
}

export const rpgEncoding: Encoding<RpgState> = {
  actions: ACTIONS,
  features: FEATURES,
  encode(state, sight) {
    const view = show(state);
    const { map } = view;
    const options = optionsByAction(view.options);
    const observation = featuresOf(state, view, options);
    addSight(observation, map, map.at, sight, cellCode(map, -1), (x, y) => cellCode(map, y * map.width + x));
    return { observation, commands: options.map((option) => (option && !option.refusal ? option.command : null)) };
  },
  score: scoreOf,
  ticks: () => 0,
};
