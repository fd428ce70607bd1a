import type { StatusId } from "../effects.ts";
import { foeAt } from "../foe.ts";
import type { Duel, RpgState } from "../state.ts";
import type { Intent, Preview, StatusView } from "../view.ts";
import { outgoing } from "./blows.ts";
import { type Bout, holds, intentOf, isOver, trialBout } from "./bout.ts";
import { enemyTurn, heroTurn, type Play } from "./round.ts";

const NONE: StatusView[] = [];

function adding(statuses: StatusView[], id: StatusId, amount: number): StatusView[] {
  const before = statuses.find((status) => status.id === id)?.amount ?? 0;
  return [...statuses.filter((status) => status.id !== id), { id, amount: before + amount }];
}

/** What a trial round came to. `shown` is the move that the enemy showed. */
function tally(bout: Bout, shown: string | null): Preview {
  const { course } = bout.state;
  const preview = blankPreview(bout.hero.statuses, bout.duel.enemy.statuses);
  preview.mana = (bout.hero.mana ?? 0) - (course.body.mana ?? 0);
  preview.coins = bout.coins - course.hero.coins;
  preview.kills = bout.duel.enemy.health === 0;
  let answered = false;
  for (const event of bout.events) {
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
      preview[list] = adding(preview[list], event.status, event.amount);
    } else if (event.type === "enemy-stunned") preview.interrupts = true;
    else if (event.type === "enemy-moved") preview.interrupts = event.move !== shown;
  }
  return preview;
}

/** Nothing answers, follows or changes a move. That is most of Classic, whose simplest previews then skip the trial. */
export function isQuiet({ world, course, kit }: RpgState, duel: Duel): boolean {
  if (world.mode.tactics || course.deeds || course.body.statuses.length + duel.enemy.statuses.length > 0) return false;
  const { hooks, taken } = foeAt(world, course.at).perks;
  return hooks.length + taken.length + kit.perks.hooks.length + kit.perks.dealt.length === 0;
}

/** The same as `previewPlay` in a quiet duel, or `null` for a move that needs the trial. */
export function previewQuietly({ course: { body } }: RpgState, { enemy }: Duel, play: Play): Preview | null {
  const fizzles = play.action === "cast" && body.mana === null;
  if (!fizzles && play.action !== "attack") return null;
  const preview = blankPreview(body.statuses, enemy.statuses);
  if (fizzles) preview.taken = Math.min(play.spell.cost, body.health);
  else preview.damage = Math.min(body.power, enemy.health);
  preview.kills = preview.damage === enemy.health;
  return preview;
}

/** Plays the round on a copy. The enemy answers only in a mode that shows its move. */
export function previewPlay(state: RpgState, duel: Duel, play: Play): Preview {
  const bout = trialBout(state, duel);
  const shown = intentOf(bout).id;
  heroTurn(bout, play);
  if (state.world.mode.tactics && !isOver(bout)) enemyTurn(bout);
  return tally(bout, shown);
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
  const bout = trialBout(state, duel);
  const move = intentOf(bout);
  bout.action = move.id === null ? "attack" : "special";
  // A blow that its trait will add this round belongs in the warning too.
  const added = bout.foe.perks.hooks
    .filter((hook) => hook.on === "act" && holds(bout, "enemy", hook.if))
    .flatMap((hook) => hook.effects.filter((effect) => effect.type === "damage"));
  const effects = [...move.effects, ...added].map((effect, index) =>
    effect.type === "damage" && !effect.per
      ? { ...effect, amount: outgoing(bout, "enemy", effect, index < move.effects.length) }
      : effect,
  );
  enemyTurn(bout);
  return { id: move.id, effects, damage: tally(bout, move.id).taken };
}
