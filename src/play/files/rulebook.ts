import { rpgContent } from "../../rpg/built-in.ts";
import type { RpgContent } from "../../rpg/content.ts";
import { type RpgGame, rpgGame } from "../../rpg/game.ts";
import type { Words } from "../../text/text.ts";
import { wingsContent } from "../../wings/built-in.ts";
import type { WingsContent } from "../../wings/content.ts";
import { type WingsGame, wingsGame } from "../../wings/game.ts";
import type { Realm } from "../realm.ts";

/** Both games, bound to the built-in content with a pack laid over it. */
export interface Rulebook {
  rpg: RpgGame;
  wings: WingsGame;
  rpgContent: RpgContent;
  wingsContent: WingsContent;
  words: Words | null;
}

let builtIn: Rulebook | undefined;

export async function openRulebook(_realm: Realm, _packId: string | null): Promise<Rulebook> {
  builtIn ??= { rpg: rpgGame(rpgContent), wings: wingsGame(wingsContent), rpgContent, wingsContent, words: null };
  return builtIn;
}

/** The pack that a new game is played with: the one asked for, with any stories that the player has brought. */
export async function packFor(_realm: Realm, _accountId: string, asked: string | undefined): Promise<string | null> {
  return asked ?? null;
}
