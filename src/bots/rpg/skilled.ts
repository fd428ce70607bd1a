import type { Bot } from "../../kernel/game.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { DuelView, Option, RpgView } from "../../rpg/view.ts";
import { wingsBots } from "../wings/built-in.ts";
import { bestMove } from "./duelling.ts";
import { guardsFinish, type Memory, roamJourney, roamOpenMap } from "./roaming.ts";
import { choiceWorth, relicWorth, wareWorth } from "./tastes.ts";
import { available, firstStep } from "./ways.ts";

const LEAVE: RpgCommand = { type: "leave" };

/** The available option of this type with the highest worth above 0. */
function finest(view: RpgView, type: "buy" | "choose", worth: (index: number, option: Option) => number): RpgCommand {
  let best = LEAVE;
  let most = 0;
  for (const option of available(view, type)) {
    const value = worth(view.options.indexOf(option), option);
    if (value <= most) continue;
    best = option.command;
    most = value;
  }
  return best;
}

function fight(view: RpgView, duel: DuelView, memory: Memory): RpgCommand {
  const { enemy } = duel;
  const move = bestMove(view, duel, guardsFinish(view.map, enemy));
  if (move) return move;
  // An enemy keeps its wounds when the hero falls and recovers when the hero flees, so a revival can be the better way out.
  const flees = !memory.shunned.has(enemy.cell) && !(view.hero.canRevive && guardsFinish(view.map, enemy));
  memory.shunned.add(enemy.cell);
  return (flees ? available(view, "flee")[0]?.command : null) ?? { type: "attack" };
}

function decide(view: RpgView, memory: Memory): RpgCommand | null {
  const { hero, map, duel, shop, event, relics } = view;
  if (duel) return fight(view, duel, memory);
  if (relics) return finest(view, "choose", (_, { id }) => relicWorth(view, id ?? ""));
  if (shop) {
    memory.shops.set(map.at, shop);
    return finest(view, "buy", (slot) => (shop[slot] ? wareWorth(hero, shop[slot]) : 0));
  }
  if (event) {
    memory.shunned.add(map.at);
    return finest(view, "choose", (index) => (event.choices[index] ? choiceWorth(hero, event.choices[index]) : 0));
  }
  if (view.phase !== "map") return null;
  if (memory.route.length > 0) return firstStep(memory.route.splice(0, 1));
  return view.journey ? roamJourney(view, memory) : roamOpenMap(view, memory);
}

/** Reads every preview, spends fog and potions with care, and flies the aerie. */
export const skilled: Bot<RpgView, RpgCommand> = (tools) => {
  let memory: Memory | undefined;
  let pilot = wingsBots.skilled(tools);
  return ({ view, legal }) => {
    // One bot may play a whole campaign, so a step count that has gone back means a new map.
    if (!memory || view.steps < memory.steps) {
      memory = { start: view.map.at, shops: new Map(), shunned: new Set(), steps: 0, route: [] };
    }
    memory.steps = view.steps;
    if (view.phase === "aerie") pilot = wingsBots.skilled(tools);
    if (!view.flight) return decide(view, memory) ?? (legal[0] as RpgCommand);
    const moves = legal.flatMap((command) => (command.type === "fly" ? command.moves : []));
    return { type: "fly", moves: [pilot({ view: view.flight.view, legal: moves })] };
  };
};
