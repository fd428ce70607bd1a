import type { Edition } from "../editions/editions.ts";
import { type Pack, rpgContentWith, wingsContentWith } from "../formats/pack/pack.ts";
import type { Game } from "../kernel/game.ts";
import { rpgGame } from "../rpg/game.ts";
import { wingsGame } from "../wings/game.ts";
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

export function gamesOf({ rpg, wings }: Edition, pack: Pack | null = null): Games {
  const rpgContent = pack ? rpgContentWith(rpg, pack) : rpg;
  const wingsContent = pack ? wingsContentWith(wings, pack) : wings;
  return { rpg: rpgGame(rpgContent), wings: wingsGame(wingsContent), rpgContent, wingsContent };
}

export function rulesOf(games: Games, kind: Kind): Rules<Kind> & { kind: Kind } {
  return { kind, game: games[kind], content: games[`${kind}Content`] };
}
