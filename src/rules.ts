export { castSpell, introduce, type Player, revive } from "./rpg/player.ts";
export { bonusPoints, lose, score, win } from "./wings/rules.ts";
