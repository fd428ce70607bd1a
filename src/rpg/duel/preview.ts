import type { StatusId } from "../effects.ts";
import { enemyAt } from "../enemy.ts";
import { isBelow } from "../fighter.ts";
import type { Duel, RpgState } from "../state.ts";
import type { Intent, Preview, StatusView } from "../view.ts";
import { outgoingDamage } from "./damage.ts";
import { enemyTurn, type HeroAction, heroTurn } from "./round.ts";
import { conditionHolds, intentOf, isOver, isScaled, previewRound, type RoundContext } from "./round-context.ts";

const NONE: StatusView[] = [];

function withStatus(statuses: StatusView[], id: StatusId, amount: number): StatusView[] {
  const before = statuses.find((status) => status.id === id)?.amount ?? 0;
  return [...statuses.filter((status) => status.id !== id), { id, amount: before + amount }];
}

/** What a round played on a copy came to. `shown` is the move that the enemy showed. */
function previewOf(context: RoundContext, shown: string | null): Preview {
  const { map } = context.state;
  const preview = blankPreview(context.hero.statuses, context.duel.enemy.statuses);
  preview.mana = (context.hero.mana ?? 0) - (map.body.mana ?? 0);
  preview.coins = context.coins - map.hero.coins;
  preview.kills = context.duel.enemy.health === 0;
  let answered = false;
  for (const event of context.events) {
    answered ||= event.type === "enemy-moved" || event.type === "enemy-stunned";
    if (event.type === "hit" || event.type === "hurt") {
      if (event.target === "hero") preview.taken += event.amount;
      else preview.damage += event.amount;
      if (event.type === "hit" && event.weak) preview.weak = true;
    } else if (event.type === "healed") {
      preview[event.target === "hero" ? "healed" : "enemyHealed"] += event.amount;
    } else if (event.type === "immune") preview.immune ||= event.target === "enemy";
    else if (event.type === "dodged") preview.evaded ||= event.target === "enemy";
    else if (event.type === "status" && !answered) {
      const list = event.target === "hero" ? "gains" : "inflicts";
      preview[list] = withStatus(preview[list], event.status, event.amount);
    } else if (event.type === "enemy-stunned") preview.interrupts = true;
    else if (event.type === "enemy-moved") preview.interrupts = event.move !== shown;
  }
  return preview;
}

/** Nothing answers, follows or changes a move. That is most of Classic, whose simplest previews then skip the trial. */
export function isQuiet({ world, map, stats }: RpgState, duel: Duel): boolean {
  if (world.mode.tactics || map.deeds || map.body.statuses.length + duel.enemy.statuses.length > 0) return false;
  const { hooks, taken } = enemyAt(world, map.at).perks;
  return hooks.length + taken.length + stats.perks.hooks.length + stats.perks.dealt.length === 0;
}

/** The same as `previewAction` in a quiet duel, or `null` for a move that needs the trial. It makes Classic a third faster. */
export function previewQuietly({ map: { body } }: RpgState, { enemy }: Duel, action: HeroAction): Preview | null {
  const fizzles = action.type === "cast" && body.mana === null;
  if (!fizzles && action.type !== "attack") return null;
  const preview = blankPreview(body.statuses, enemy.statuses);
  if (fizzles) preview.taken = Math.min(action.spell.cost, body.health);
  else preview.damage = Math.min(body.power, enemy.health);
  preview.kills = preview.damage === enemy.health;
  return preview;
}

/** Plays the round on a copy. The enemy answers only in a mode that shows its move. */
export function previewAction(state: RpgState, duel: Duel, action: HeroAction): Preview {
  const context = previewRound(state, duel);
  const shown = intentOf(context).id;
  heroTurn(context, action);
  if (state.world.mode.tactics && !isOver(context)) enemyTurn(context);
  const preview = previewOf(context, shown);
  if (context.enemy.forms.length === 1 || isOver(context)) return preview;
  const sheds = ailmentsShed(context);
  return sheds.length > 0 ? { ...preview, sheds } : preview;
}

/** A build can rest on an ailment, so its loss is told before the blow that causes it. */
function ailmentsShed({ state, duel, enemy }: RoundContext): StatusId[] {
  const cleared = enemy.forms
    .filter((form, phase) => phase > duel.phase && isBelow(duel.enemy, form.below))
    .flatMap((form) =>
      form.opening.flatMap((effect) => (effect.type === "clear" && effect.on === "self" ? effect.statuses : [])),
    );
  return state.world.contentIndex.content.statuses
    .filter(({ id, ailment }) => ailment && cleared.includes(id) && duel.enemy.statuses.some((each) => each.id === id))
    .map(({ id }) => id);
}

/** A preview in which nothing happens, to be filled in. */
export function blankPreview(heroStatuses: StatusView[], enemyStatuses: StatusView[]): Preview {
  return {
    damage: 0,
    taken: 0,
    healed: 0,
    enemyHealed: 0,
    mana: 0,
    coins: 0,
    kills: false,
    immune: false,
    weak: false,
    evaded: false,
    interrupts: false,
    inflicts: NONE,
    gains: NONE,
    heroStatuses,
    enemyStatuses,
  };
}

/** The enemy's next move, with its might and focus counted in. */
export function showIntent(state: RpgState, duel: Duel): Intent {
  const context = previewRound(state, duel);
  const move = intentOf(context);
  context.action = move.id === null ? "attack" : "special";
  // A blow that its trait will add this round belongs in the warning too.
  const added = context.enemy.perks.hooks
    .filter(
      (hook, index) =>
        hook.on === "act" && !duel.used?.includes(`enemy ${index}`) && conditionHolds(context, "enemy", hook.if),
    )
    .flatMap((hook) => hook.effects.filter((effect) => effect.type === "damage"));
  const effects = [...move.effects, ...added].map((effect, index) =>
    effect.type === "damage" && !isScaled(effect)
      ? { ...effect, amount: outgoingDamage(context, "enemy", effect, index < move.effects.length) }
      : effect,
  );
  enemyTurn(context);
  return { id: move.id, effects, damage: previewOf(context, move.id).taken };
}
