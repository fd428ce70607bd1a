import type { Realm, Visit } from "../realm.ts";
import type { AccountRecord, MapRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { liveMap, viewOf } from "../shown.ts";
import type { LiveGame, LivePlay, WatchedMap } from "./api.ts";
import { onlooker } from "./boards.ts";
import { dailyContest, dayIn, displayName, knowsDaily } from "./contests.ts";

const LIVE_MS = 10 * 60_000;
const LOOKED_AT = 500;
const LISTED = 50;
/** One search of a busy server's games serves everyone who asks within this time. */
const FRESH_MS = 2000;

interface Listing {
  game: LiveGame;
  /** The day whose daily this is. */
  day: string | null;
}

const searches = new WeakMap<Realm, { at: number; found: Listing[] }>();

function listed(game: MapRecord, owner: AccountRecord): LiveGame {
  const { id, purpose, turn, playedAt, setup, renamed } = game;
  const { name } = renamed ?? setup.hero;
  const hero = { name, class: setup.hero.class, level: setup.hero.level };
  return { gameId: id, player: displayName(owner), hero, mode: setup.mode, purpose, turn, playedAt };
}

/** A map that its player lets others watch. Any other looks just like one that does not exist. */
export async function openToWatch(
  realm: Realm,
  gameId: string,
): Promise<{ game: MapRecord; describe(): Promise<WatchedMap> }> {
  const game = await realm.store.get("game", gameId);
  const owner = game && (await realm.store.get("account", game.accountId));
  if (game?.kind !== "rpg" || !owner?.settings.watchable) throw new Refused("missing", "hosting.watch.missing");
  return {
    game,
    async describe() {
      const live = await liveMap(realm, game);
      return { ...listed(game, owner), view: viewOf(live), words: live.rulebook.words };
    },
  };
}

async function search(realm: Realm): Promise<Listing[]> {
  const last = searches.get(realm);
  if (last && realm.now() - last.at < FRESH_MS) return last.found;
  const since = { orderBy: "playedAt", above: realm.now() - LIVE_MS, descending: true, limit: LOOKED_AT } as const;
  const games = await realm.store.find("game", since);
  const found: Listing[] = [];
  for (const game of games) {
    if (game.kind !== "rpg" || game.status !== "playing") continue;
    const owner = await realm.store.get("account", game.accountId);
    if (owner?.settings.watchable) found.push({ game: listed(game, owner), day: dayIn(game.setup.seed) });
  }
  if (games.length > LISTED) searches.set(realm, { at: realm.now(), found });
  return found;
}

export function livePlay(visit: Visit): LivePlay {
  const { realm } = visit;
  // A daily is known by its seed, so it stays hidden when someone plays that seed as a map of their own.
  const isHidden = async (day: string | null, accountId: string | null): Promise<boolean> =>
    day !== null && !(await knowsDaily(realm, accountId, dailyContest(realm, "rpg", day)));

  return {
    async liveGames() {
      const accountId = onlooker(visit);
      const hidden = new Map<string | null, boolean>();
      const games: LiveGame[] = [];
      for (const { game, day } of await search(realm)) {
        if (!hidden.has(day)) hidden.set(day, await isHidden(day, accountId));
        if (!hidden.get(day)) games.push(game);
      }
      return games.slice(0, LISTED);
    },
    async watchMap({ gameId }) {
      const accountId = onlooker(visit);
      const { game, describe } = await openToWatch(realm, gameId);
      if (await isHidden(dayIn(game.setup.seed), accountId)) throw new Refused("forbidden", "hosting.watch.daily");
      return describe();
    },
  };
}
