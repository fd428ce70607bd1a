import { rpgContent } from "../rpg/built-in.ts";
import type { RpgContent } from "../rpg/content.ts";
import { type RpgGame, type RpgState, rpgGame } from "../rpg/game.ts";
import { nextSetup } from "../rpg/progress.ts";
import type { RpgSetup } from "../rpg/setup.ts";
import { editionOfSnapshot } from "../rpg/snapshot.ts";
import { carryChanges } from "./carry-changes.ts";
import { edition as first } from "./edition-1.ts";
import { NEWEST_EDITION } from "./editions.ts";

// The library's `restore` can't wait for an import, so only the library holds every edition from the start.

const EARLIER = new Map([first].map(({ number, rpg }) => [number, rpg]));

/** A set-up that `nextSetup` made from a map of an earlier edition names that edition. */
type InEdition = RpgSetup & { edition?: number };

/** Like `rpgGame`, but what a program saved under an earlier edition goes on in that edition, with its own changes. */
export function rpgGameOfAnyEdition(content: RpgContent): RpgGame {
  const own = rpgGame(content);
  const games = new Map<number, RpgGame>();
  function gameFor(edition = own.rulesVersion): RpgGame {
    const earlier = edition < own.rulesVersion && EARLIER.get(edition);
    if (!earlier) return own;
    const game = games.get(edition) ?? rpgGame(carryChanges(earlier, rpgContent, content) as RpgContent);
    games.set(edition, game);
    return game;
  }
  return {
    ...own,
    create: (setup: InEdition) => gameFor(setup.edition).create(setup),
    restore: (snapshot) => gameFor(editionOfSnapshot(snapshot)).restore(snapshot),
  };
}

export function nextSetupInEdition(setup: RpgSetup, state: RpgState): InEdition | null {
  const next = nextSetup(setup, state);
  const { edition } = state.world.contentIndex;
  return next && edition < NEWEST_EDITION ? { ...next, edition } : next;
}
