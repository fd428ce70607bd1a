import type { RpgCommand, RpgRefusal } from "./commands.ts";
import type { HeroAction } from "./duel/round.ts";
import { amountOf } from "./fighter.ts";
import type { HeroPotion } from "./hero-stats.ts";
import type { Duel, RpgState } from "./state.ts";

export const ATTACK: HeroAction = { type: "attack" };
export const GUARD: HeroAction = { type: "guard" };

export function refuseDrink({ map }: RpgState, potion: HeroPotion): RpgRefusal | null {
  if (potion.needsPool && map.body.mana === null) return { type: "no-pool" };
  return potion.anywhere || map.duel ? null : { type: "duel-only" };
}

export function refuseAction(state: RpgState, duel: Duel, action: HeroAction): RpgRefusal | null {
  const { body, hero } = state.map;
  switch (action.type) {
    case "attack":
      return null;
    case "guard":
      if (state.stats.guardForbiddenBy) return { type: "forbidden", relic: state.stats.guardForbiddenBy };
      return state.world.mode.tactics ? null : { type: "not-in-mode" };
    case "drink":
      return refuseDrink(state, action.potion);
    case "cast": {
      const { cost } = action.spell;
      return body.mana !== null && body.mana < cost ? { type: "low-mana", cost, mana: body.mana } : null;
    }
    case "technique": {
      const { level = 1, spends } = state.stats.techniques[action.index]?.technique ?? {};
      const turns = duel.cooldowns[action.index] ?? 0;
      if (level > hero.level && !hero.techniques) return { type: "not-learnt", level };
      if (turns > 0) return { type: "cooling-down", turns };
      if (spends && amountOf(body, spends.status) < spends.amount) return { type: "too-few", ...spends };
      return amountOf(body, "silence") > 0 ? { type: "silenced" } : null;
    }
  }
}

export function potionInBag({ map, stats }: RpgState, id: string): HeroPotion | undefined {
  return map.hero.potions.includes(id) ? stats.potions.get(id) : undefined;
}

type DuelCommand = Extract<RpgCommand, { type: "attack" | "guard" | "cast" | "technique" | "drink" }>;

/** The turn that a command asks for, or why it names none. */
export function heroActionOf(state: RpgState, command: DuelCommand): HeroAction | { refusal: RpgRefusal } {
  const { stats, world } = state;
  switch (command.type) {
    case "attack":
      return ATTACK;
    case "guard":
      return GUARD;
    case "cast": {
      const spell = stats.spells.find((each) => each.spell.element === command.element);
      return spell ? { type: "cast", spell } : { refusal: { type: "malformed" } };
    }
    case "drink": {
      const potion = potionInBag(state, command.potion);
      return potion ? { type: "drink", potion } : { refusal: { type: "no-such-potion" } };
    }
    case "technique": {
      const index = stats.techniques.findIndex(({ technique }) => technique.id === command.technique);
      if (index >= 0) return { type: "technique", index };
      return { refusal: { type: world.mode.tactics ? "no-such-technique" : "not-in-mode" } };
    }
  }
}
