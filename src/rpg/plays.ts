import type { RpgCommand, RpgRefusal } from "./commands.ts";
import type { Play } from "./duel/round.ts";
import { amountOf } from "./fighter.ts";
import type { KitPotion } from "./kit.ts";
import type { Duel, RpgState } from "./state.ts";

export const ATTACK: Play = { action: "attack" };
export const GUARD: Play = { action: "guard" };

export function refuseDrink({ course }: RpgState, potion: KitPotion): RpgRefusal | null {
  if (potion.needsPool && course.body.mana === null) return { type: "no-pool" };
  return potion.anywhere || course.duel ? null : { type: "duel-only" };
}

export function refusePlay(state: RpgState, duel: Duel, play: Play): RpgRefusal | null {
  const { body, hero } = state.course;
  switch (play.action) {
    case "attack":
      return null;
    case "guard":
      return state.world.mode.tactics ? null : { type: "not-in-mode" };
    case "drink":
      return refuseDrink(state, play.potion);
    case "cast": {
      const { cost } = play.spell;
      return body.mana !== null && body.mana < cost ? { type: "low-mana", cost, mana: body.mana } : null;
    }
    case "technique": {
      const level = state.kit.techniques[play.index]?.technique.level ?? 1;
      const turns = duel.cooldowns[play.index] ?? 0;
      if (level > hero.level) return { type: "not-learnt", level };
      if (turns > 0) return { type: "cooling-down", turns };
      return amountOf(body, "silence") > 0 ? { type: "silenced" } : null;
    }
  }
}

export function potionInBag({ course, kit }: RpgState, id: string): KitPotion | undefined {
  return course.hero.potions.includes(id) ? kit.potions.get(id) : undefined;
}

type DuelCommand = Extract<RpgCommand, { type: "attack" | "guard" | "cast" | "technique" | "drink" }>;

/** The turn that a command asks for, or why it names none. */
export function playOf(state: RpgState, command: DuelCommand): Play | RpgRefusal {
  const { kit, world } = state;
  switch (command.type) {
    case "attack":
      return ATTACK;
    case "guard":
      return GUARD;
    case "cast": {
      const spell = kit.spells.find((each) => each.spell.element === command.element);
      return spell ? { action: "cast", spell } : { type: "malformed" };
    }
    case "drink": {
      const potion = potionInBag(state, command.potion);
      return potion ? { action: "drink", potion } : { type: "no-such-potion" };
    }
    case "technique": {
      const index = kit.techniques.findIndex(({ technique }) => technique.id === command.technique);
      if (index >= 0) return { action: "technique", index };
      return { type: world.mode.tactics ? "no-such-technique" : "not-in-mode" };
    }
  }
}
