import type { RpgCommand } from "../../rpg/commands.ts";
import type { StatusId } from "../../rpg/effects.ts";
import type { DuelView, HeroView, Option, Preview, RpgView, StatusView } from "../../rpg/view.ts";

// The skilled bot prices every choice in health: what the round costs, plus a guess at the rest of the duel.

/** An average turn's damage, in plain attacks. */
const HERO_PACE = 1.35;
const ENEMY_PACE = 1.5;
/** How much dearer each round makes the next, since waiting ends in an enraged enemy. */
const IMPATIENCE = 0.05;
/** Health that it would give for one point of mana, and for one potion as a share of the maximum. */
const MANA_WORTH = 0.4;
const POTION_WORTH = 0.18;
const HEALING_WORTH = 0.9;
/** Below this share of health, each point counts several times over. */
const COMFORT = 0.25;

const held = (statuses: readonly StatusView[], id: StatusId): number =>
  statuses.find((status) => status.id === id)?.amount ?? 0;

/** Health that the rest of the duel is likely to cost after this round. */
function costToGo(hero: HeroView, { enemy, round, dodgeChance, doubleChance }: DuelView, preview: Preview): number {
  if (preview.kills && dodgeChance === 0) return 0;
  const mine = (id: StatusId): number => held(preview.heroStatuses, id);
  const theirs = (id: StatusId): number => held(preview.enemyStatuses, id);
  const lands = 1 - dodgeChance / 100;
  const blow = Math.max(1, hero.power * HERO_PACE * (1 + mine("might") / 100) * lands - theirs("armour"));
  const answer =
    enemy.power * (ENEMY_PACE + IMPATIENCE * round) * (1 + theirs("might") / 100) * (1 + doubleChance / 100);

  const focus = theirs("evade") > 0 ? 0 : mine("focus") / 140;
  const headStart = focus + 0.5 * theirs("exposed") - mine("slow") / 3 - 0.2 * mine("silence");
  const stored = 0.45 * hero.power * mine("spark") + 1.6 * theirs("burn") + blow * (headStart - 0.9 * theirs("evade"));
  const left =
    enemy.health - Math.max(0, preview.damage - preview.enemyHealed) * lands + 0.9 * theirs("shield") - stored;
  // The last blow is not answered, but even a sliver of health takes one.
  const turns = Math.max(0.15, left / (blow + theirs("poison")) - 0.3);

  const spared = Math.min(turns, theirs("slow") / 3 + mine("evade") + theirs("stun") + 0.3 * theirs("silence"));
  const extra = Math.min(1, turns) * (theirs("focus") / 100 + 0.5 * mine("exposed"));
  const blows = Math.max(0, answer * (turns - spared + extra) - 0.9 * mine("shield"));
  return blows + turns * mine("poison") + Math.min(1, turns) * 1.6 * mine("burn");
}

function worth(view: RpgView, duel: DuelView, option: Option, preview: Preview, lastFight: boolean): number {
  const { hero } = view;
  const health = hero.health - preview.taken + preview.healed;
  const toGo = costToGo(hero, duel, preview);
  const margin = health - toGo;
  const exposure = preview.kills ? 0 : Math.max(0, 3 * duel.enemy.power - health);
  const { type } = option.command;
  const potion = type === "drink" ? Math.max(POTION_WORTH * hero.maxHealth, HEALING_WORTH * preview.healed) : 0;
  const mana = preview.mana * MANA_WORTH * (lastFight && preview.mana < 0 ? 0.3 : 1);
  // A technique spent on a duel that goes on might have been wanted next round.
  const waiting = Math.min(0.15 * toGo, 0.07 * duel.enemy.power * option.cooldown) + 0.001 * option.cooldown;
  const fear = 2 * Math.max(0, COMFORT * hero.maxHealth - margin) + 2 * exposure;
  return margin - fear + mana + 0.3 * preview.coins - potion - waiting;
}

/** The best move, or `null` when every move is sure to kill the hero. */
export function bestMove(view: RpgView, duel: DuelView, lastFight: boolean): RpgCommand | null {
  let best: RpgCommand | null = null;
  let most = Number.NEGATIVE_INFINITY;
  for (const option of view.options) {
    if (!option.preview || option.warning || option.command.type === "flee") continue;
    const value = worth(view, duel, option, option.preview, lastFight);
    if (value <= most) continue;
    best = option.command;
    most = value;
  }
  return best;
}
