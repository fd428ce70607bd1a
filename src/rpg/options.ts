import type { Direction } from "../kernel/grid.ts";
import type { RpgCommand, RpgRefusal } from "./commands.ts";
import { priceOfFlight, priceOfRevival } from "./duel/duel.ts";
import { blankPreview, isQuiet, previewPlay, previewQuietly } from "./duel/preview.ts";
import type { Play } from "./duel/round.ts";
import type { Effect } from "./effects.ts";
import { changeMana, heal } from "./fighter.ts";
import { type KitPotion, potionOf } from "./kit.ts";
import { coinsAsked, refuseChoice, showEvent } from "./map/encounter.ts";
import { refuseSale, shopItems } from "./map/shop.ts";
import { blockedBy, wayToFog } from "./map/walk.ts";
import { ATTACK, GUARD, refuseDrink, refusePlay } from "./plays.ts";
import { cloneFighter, type Duel, type RpgState } from "./state.ts";
import type { Option } from "./view.ts";

const NO_EFFECTS: Effect[] = [];
const EMPTY_BAG: readonly KitPotion[] = [];

function option(
  command: RpgCommand,
  refusal: RpgRefusal | null = null,
  id: string | null = null,
  effects = NO_EFFECTS,
  cost = 0,
): Option {
  return { command, id, refusal, warning: null, cost, cooldown: 0, effects, preview: null };
}

const LEAVE = option({ type: "leave" });
const EXPLORE = option({ type: "explore" });
const EXPLORED = option({ type: "explore" }, { type: "nothing-to-explore" });
const ATTACK_COMMAND: RpgCommand = { type: "attack" };

function moving(direction: Direction): (state: RpgState) => Option {
  const command: RpgCommand = { type: "move", direction };
  const open = option(command);
  const edge = option(command, { type: "blocked", direction, by: "edge" });
  const wall = option(command, { type: "blocked", direction, by: "wall" });
  return (state) => {
    const by = blockedBy(state, direction);
    return by === null ? open : by === "edge" ? edge : wall;
  };
}

const NORTH = moving("north");
const EAST = moving("east");
const SOUTH = moving("south");
const WEST = moving("west");

/** One of each kind in the bag, which keeps its kinds together. */
export function kindsInBag({ course, kit }: RpgState): readonly KitPotion[] {
  const { potions } = course.hero;
  if (potions.length === 0) return EMPTY_BAG;
  const kinds: KitPotion[] = [];
  for (let index = 0; index < potions.length; index++) {
    const id = potions[index] as string;
    if (potions.indexOf(id) === index) kinds.push(potionOf(kit, id));
  }
  return kinds;
}

function drinkOption(state: RpgState, potion: KitPotion): Option {
  const drink = option(potion.command, refuseDrink(state, potion), potion.potion.id, potion.effects);
  if (drink.refusal || !potion.anywhere) return drink;
  const body = cloneFighter(state.course.body);
  const preview = blankPreview([], []);
  for (const effect of potion.effects) {
    if (effect.type === "heal") preview.healed += heal(body, effect.amount);
    else if (effect.type === "mana") preview.mana += changeMana(body, effect.amount);
  }
  if (preview.healed === 0 && preview.mana === 0) drink.warning = "wasted";
  drink.preview = preview;
  return drink;
}

function duelOptions(state: RpgState, duel: Duel): Option[] {
  const { kit, course, world } = state;
  const options: Option[] = [];
  const quiet = isQuiet(state, duel);
  const add = (choice: Option, play: Play): void => {
    options.push(choice);
    choice.refusal = refusePlay(state, duel, play);
    if (choice.refusal) return;
    const preview = (quiet && previewQuietly(state, duel, play)) || previewPlay(state, duel, play);
    choice.preview = preview;
    if (preview.taken >= course.body.health + preview.healed) choice.warning = "lethal";
    else if (play.action === "cast" && course.body.mana === null) choice.warning = "no-pool";
  };

  add(option(ATTACK_COMMAND, null, null, kit.attack), ATTACK);
  if (world.mode.tactics) add(option({ type: "guard" }, null, null, kit.guard), GUARD);
  let index = 0;
  for (const { command, technique, effects } of kit.techniques) {
    const choice = option(command, null, technique.id, effects);
    choice.cooldown = technique.cooldown;
    add(choice, { action: "technique", index: index++ });
  }
  for (const spell of kit.spells) {
    const effects = course.body.mana === null ? NO_EFFECTS : spell.effects;
    add(option(spell.command, null, spell.spell.id, effects, spell.cost), { action: "cast", spell });
  }
  for (const potion of kindsInBag(state)) add(drinkOption(state, potion), { action: "drink", potion });
  if (world.mode.tactics) {
    const { health, coins } = priceOfFlight(state, duel);
    const preview = { ...blankPreview([], []), taken: health, coins: 0 - coins };
    options.push({ ...option({ type: "flee" }), cost: coins, preview });
  }
  return options;
}

function mapOptions(state: RpgState): Option[] {
  const options = [NORTH(state), EAST(state), SOUTH(state), WEST(state)];
  if (state.world.mode.journey) options.push(wayToFog(state) ? EXPLORE : EXPLORED);
  return options;
}

function withDrinks(state: RpgState, options: Option[]): Option[] {
  for (const potion of kindsInBag(state)) options.push(drinkOption(state, potion));
  return options;
}

function listOptions(state: RpgState): Option[] {
  const { course, flight } = state;
  if (course.duel) return duelOptions(state, course.duel);
  if (flight) return state.world.library.wings.legal(flight).map((move) => option({ type: "fly", moves: [move] }));
  if (course.offer) return [...course.offer.map((id, index) => option({ type: "choose", index }, null, id)), LEAVE];
  switch (course.phase) {
    case "map":
      return withDrinks(state, mapOptions(state));
    case "shop": {
      const wares = shopItems(state).map((item, slot) =>
        option({ type: "buy", slot }, refuseSale(state, item), item.id, item.effects, item.price),
      );
      return withDrinks(state, [...wares, LEAVE]);
    }
    case "event": {
      const choices = showEvent(state).choices.map(({ id, effects }, index) =>
        option({ type: "choose", index }, refuseChoice(state, effects), id, effects, coinsAsked(effects)),
      );
      return [...choices, LEAVE];
    }
    case "aerie":
      return [option({ type: "take-wing" }), LEAVE];
    case "fallen":
      return [option({ type: "revive" }, null, null, NO_EFFECTS, priceOfRevival(state)), option({ type: "decline" })];
    default:
      return [];
  }
}

export function optionsOf(state: RpgState): Option[] {
  state.menu ??= listOptions(state);
  return state.menu;
}
