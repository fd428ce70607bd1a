/** `mana: null` means no mana pool, which differs from an empty one. */
export type Player = { name: string | null; level: number; health: number; mana: number | null };

/** The level at which the mana pool opens. */
export const POOL_LEVEL = 10;
/** The health and mana of a revived player, and so the least that either maximum can be. */
export const REVIVED = 100;

/** The player's name, or "Mighty Magician" when they hide it. */
export function introduce(player: Player): string {
  return player.name ?? "Mighty Magician";
}

/** A fallen player back on their feet, or `null` for the living. */
export function revive(player: Player): Player | null {
  if (player.health > 0) return null;
  return { ...player, health: REVIVED, mana: player.level >= POOL_LEVEL ? REVIVED : null };
}

/** The player after the cast, and the damage. With too little mana nothing happens; with no pool it costs health. */
export function castSpell(manaCost: number, player: Player): [Player, number] {
  if (player.mana === null) return [{ ...player, health: Math.max(0, player.health - manaCost) }, 0];
  if (player.mana < manaCost) return [{ ...player }, 0];
  return [{ ...player, mana: player.mana - manaCost }, 2 * manaCost];
}

/** The three rules as the engine takes them. The Workshop passes a student's own. */
export const PLAYER_RULES = { introduce, revive, castSpell };
export type PlayerRules = typeof PLAYER_RULES;
