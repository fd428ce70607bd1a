import type { RpgCommand } from "../../rpg/commands.ts";
import type { HeroAction } from "../../rpg/duel/round.ts";
import { costToGo, estimate, vigourOf } from "./estimate.ts";
import { type DuelTrial, hasEnded, type Position } from "./position.ts";

/** How many of the likeliest moves are played on, for how many more rounds, against which of the enemy's plans. */
const SEARCH = {
  ordinary: { moves: 3, rounds: 2, samples: [0, 3] },
  elite: { moves: 4, rounds: 2, samples: [0, 3, 5] },
  boss: { moves: 4, rounds: 3, samples: [0, 3, 5] },
};
const LONGEST_DUEL = 30;

/** Plays on for some rounds, each time with the move that looks best one round ahead. */
function playOn(trial: DuelTrial, from: Position, rounds: number, sample: number, isLastDuel: boolean): Position {
  let position = from;
  for (let round = 0; round < rounds && !hasEnded(position); round++) {
    const before = trial.withIntent(position, sample);
    let most = Number.NEGATIVE_INFINITY;
    for (const action of trial.actionsAt(before)) {
      const after = trial.after(before, action);
      const value = estimate(after, isLastDuel);
      if (value <= most) continue;
      most = value;
      position = after;
    }
  }
  return position;
}

/** What the whole duel would take, mana included, in percent of the hero's health. Over their health if they fall. */
export function costOfDuel(trial: DuelTrial, sample: number): number {
  const { hero: before } = trial.start;
  const end = playOn(trial, trial.start, LONGEST_DUEL, sample, false);
  // A duel won with a blow to spare is a little better than one only just won.
  const narrowness = Math.min(1, end.enemyHad / (3 * before.power)) * 0.5 * end.duel.enemy.power;
  const unfinished = end.duel.enemy.health > 0 ? costToGo(end) : narrowness;
  return vigourOf(before) - vigourOf(end.hero) + (100 * (unfinished - 0.3 * end.coins)) / before.maxHealth;
}

function commandOf({ state }: DuelTrial, action: HeroAction): RpgCommand {
  if (action.type === "cast") return action.spell.command;
  if (action.type === "drink") return action.potion.command;
  if (action.type === "technique") return state.stats.techniques[action.index]?.command as RpgCommand;
  return { type: action.type };
}

/** The best move, or `null` when every move is sure to kill the hero. */
export function bestMove(trial: DuelTrial, isLastDuel: boolean): RpgCommand | null {
  const { moves, rounds, samples } = SEARCH[trial.enemy.rank];
  const firsts = trial
    .actionsAt(trial.start)
    .map((action) => {
      const after = trial.after(trial.start, action);
      return { action, after, value: estimate(after, isLastDuel) };
    })
    .filter(({ after }) => after.hero.health > 0)
    .sort((one, other) => other.value - one.value)
    .slice(0, moves);
  if (firsts[0] && !hasEnded(firsts[0].after)) {
    for (const first of firsts) {
      // The first round is known and the later ones are guessed, so its own estimate keeps a small say.
      first.value *= 0.2 * samples.length;
      for (const sample of samples) {
        first.value += estimate(playOn(trial, first.after, rounds, sample, isLastDuel), isLastDuel);
      }
    }
    firsts.sort((one, other) => other.value - one.value);
  }
  return firsts[0] ? commandOf(trial, firsts[0].action) : null;
}
