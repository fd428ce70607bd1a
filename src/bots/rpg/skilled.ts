import type { Bot } from "../../kernel/game.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgState } from "../../rpg/state.ts";
import type { RpgView } from "../../rpg/view.ts";
import { builtInModel } from "../model/built-in.ts";
import type { RpgModel } from "../model/rpg.ts";
import { wingsBots } from "../wings/built-in.ts";
import { bestAnswer, bestOffer, bestRoute } from "./choosing.ts";
import { openMapPlayer } from "./classic.ts";
import { bestMove } from "./duelling.ts";
import { DuelTrial } from "./position.ts";
import { type FightChoice, isWorthFighting, type Memory, roam } from "./roaming.ts";
import { type Favour, Valuer } from "./valuations.ts";
import { available, firstStep } from "./ways.ts";

type Player = (view: RpgView) => RpgCommand | null | undefined;

/** Changes to how the bot decides, for measuring what a decision is worth. */
export interface Habits {
  favour?: Favour;
  fights?: FightChoice;
  /** It goes round every aerie that is worth the risk, and walks home. */
  grounded?: boolean;
}

function fight(view: RpgView, state: RpgState, { valuer, shunned }: Memory): RpgCommand {
  const { at, duel } = state.map;
  const isGuard = at === valuer.guardOf(state);
  const move = duel && bestMove(new DuelTrial(state, duel, true), isGuard);
  if (move) return move;
  // An enemy keeps its wounds when the hero falls and recovers when the hero flees, so a revival can be the better way out.
  const flees = !shunned.has(at) && !(view.hero.canRevive && isGuard);
  shunned.add(at);
  return (flees ? available(view, "flee")[0]?.command : null) ?? { type: "attack" };
}

/** Plays one map of a campaign. */
function campaignPlayer(model: RpgModel, first: RpgView, habits: Habits): Player {
  const { favour, fights = isWorthFighting, grounded } = habits;
  const valuer = new Valuer(model.fromView(first, 0), favour);
  const memory: Memory = { valuer, shops: new Map(), shunned: new Set(), route: [] };
  return (view) => {
    const { phase, map, hero, event, routes } = view;
    if (phase !== "map") memory.route = [];
    if (memory.route.length > 0) return firstStep(memory.route.splice(0, 1));
    const state = model.fromView(view, 0);
    if (phase === "map") return roam(view, state, memory, fights);
    if (phase === "duel") return fight(view, state, memory);
    if (phase === "shop") memory.shops.set(map.at, hero.coins);
    if (event) memory.shunned.add(map.at);
    if (event) return bestAnswer(valuer, state, view, event.choices);
    if (phase === "aerie" && grounded) {
      memory.shunned.add(map.at);
      return bestAnswer(valuer, state, view, view.aerie?.ground ? [view.aerie.ground] : []);
    }
    if (routes) return bestRoute(valuer, state, view, routes);
    return ["shop", "relic", "technique"].includes(phase) ? bestOffer(model, valuer, state) : null;
  };
}

export const skilledWith =
  (habits: Habits): Bot<RpgView, RpgCommand> =>
  (tools) => {
    const model = builtInModel() as RpgModel;
    let player: Player | undefined;
    let steps = 0;
    let pilot = wingsBots.skilled(tools);
    return ({ view, legal }) => {
      // One bot may play a whole campaign, so a step count that has gone back means a new map.
      if (!player || view.steps < steps) {
        player = view.journey ? campaignPlayer(model, view, habits) : openMapPlayer(view.map.at);
      }
      steps = view.steps;
      if (view.phase === "aerie") pilot = wingsBots.skilled(tools);
      if (!view.flight) return player(view) ?? (legal[0] as RpgCommand);
      const moves = legal.flatMap((command) => (command.type === "fly" ? command.moves : []));
      return { type: "fly", moves: [pilot({ view: view.flight.view, legal: moves })] };
    };
  };

/** Looks ahead in duels, spars with each offer before it picks one, weighs every fight, and flies the aerie. */
export const skilled = skilledWith({});
