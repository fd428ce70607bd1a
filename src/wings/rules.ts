/** Whether the bird earns a bonus: it touches an eagle while a power-up lifts it. */
export function bonusPoints({
  powerUpActive,
  touchingEagle,
}: {
  powerUpActive: boolean;
  touchingEagle: boolean;
}): boolean {
  return powerUpActive && touchingEagle;
}

/** Whether the bird scores: it touches a power-up or a seed. */
export function score({ touchingPowerUp, touchingSeed }: { touchingPowerUp: boolean; touchingSeed: boolean }): boolean {
  return touchingPowerUp || touchingSeed;
}

/** Whether the game is lost: the bird touches an eagle with no power-up. */
export function lose({ powerUpActive, touchingEagle }: { powerUpActive: boolean; touchingEagle: boolean }): boolean {
  return touchingEagle && !powerUpActive;
}

/** Whether the game is won: every seed is picked up, and the game is not lost. */
export function win({
  hasPickedUpAllSeeds,
  powerUpActive,
  touchingEagle,
}: {
  hasPickedUpAllSeeds: boolean;
  powerUpActive: boolean;
  touchingEagle: boolean;
}): boolean {
  return hasPickedUpAllSeeds && !lose({ powerUpActive, touchingEagle });
}

/** The four rules as the engine takes them. The Workshop passes a student's own. */
export const FLIGHT_RULES = { bonusPoints, score, lose, win };
export type FlightRules = typeof FLIGHT_RULES;
