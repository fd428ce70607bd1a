import type { Game } from "../kernel/game.ts";
import type { Kind, Kinds } from "./format.ts";

/** Either game, with its state left opaque. */
export type GameOf<K extends Kind> = Game<
  Kinds[K]["setup"],
  unknown,
  Kinds[K]["command"],
  Kinds[K]["event"],
  Kinds[K]["view"],
  unknown
>;

/** A game, and the content that it is bound to. */
export interface Rules<K extends Kind> {
  game: GameOf<K>;
  content: object;
}

export interface Games {
  rpg: GameOf<"rpg">;
  rpgContent: object;
  wings: GameOf<"wings">;
  wingsContent: object;
}

export function rulesOf(games: Games, kind: Kind): Rules<Kind> & { kind: Kind } {
  return { kind, game: games[kind], content: games[`${kind}Content`] };
}
