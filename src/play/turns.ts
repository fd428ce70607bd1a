import type { RpgCommand } from "../rpg/commands.ts";
import { progressOf } from "../rpg/progress.ts";
import { accountOf } from "./accounts/account.ts";
import { endingChanges } from "./ending.ts";
import { standing } from "./files/tally.ts";
import type { Realm } from "./realm.ts";
import type { HeroRecord, MapRecord } from "./records.ts";
import { logged, ownGame } from "./saved-game.ts";
import type { Bestiary, Turn } from "./shapes.ts";
import { type LiveMap, liveMap, shownMap, viewOf } from "./shown.ts";
import { type Change, retrying, revised, type Store } from "./store.ts";

type Progress = ReturnType<typeof progressOf>;

const MOST_LIVE_MAPS = 5000;

// Spares a read and a restore on each move. A stale entry is harmless: the store refuses what is built on it.
const liveMaps = new WeakMap<Store, Map<string, LiveMap>>();

function cacheOf(store: Store): Map<string, LiveMap> {
  const cache = liveMaps.get(store) ?? new Map<string, LiveMap>();
  liveMaps.set(store, cache);
  return cache;
}

function keep(cache: Map<string, LiveMap>, live: LiveMap): void {
  cache.set(live.game.id, live);
  if (cache.size > MOST_LIVE_MAPS) cache.delete(cache.keys().next().value as string);
}

function withSightings(bestiary: Bestiary, before: Progress, after: Progress): Bestiary {
  const entries = new Map(Object.entries(bestiary));
  for (const tally of ["met", "beaten"] as const) {
    for (const id of after[tally].slice(before[tally].length)) {
      const entry = entries.get(id) ?? { met: 0, beaten: 0 };
      entries.set(id, { ...entry, [tally]: entry[tally] + 1 });
    }
  }
  return Object.fromEntries(entries);
}

function heroAfter(hero: HeroRecord, game: MapRecord, { level, experience, campaign }: Progress): Partial<HeroRecord> {
  // An import may have raised the hero meanwhile, and level and experience are never lost.
  const hasGrown = standing({ level, experience }) >= standing(hero);
  const carriesOn = game.status !== "playing" && campaign && hero.campaign;
  return {
    ...(hasGrown && { level, experience }),
    ...(carriesOn && hero.campaign && { campaign: { ...hero.campaign, progress: campaign } }),
    playedAt: game.playedAt,
  };
}

/** What a turn changes outside its map. Most turns change nothing. */
async function consequences(realm: Realm, live: LiveMap, before: Progress): Promise<Change[]> {
  const { game, rulebook, state } = live;
  const after = progressOf(state);
  const hasEnded = game.status !== "playing";
  const hasGrown = after.level !== before.level || after.experience !== before.experience;
  const hasSighted = after.met.length > before.met.length || after.beaten.length > before.beaten.length;
  const changes: Change[] = [];
  if (game.heroId !== null && (hasGrown || hasEnded)) {
    const hero = live.hero ?? (await realm.store.get("hero", game.heroId));
    if (hero) {
      live.hero = revised(hero, heroAfter(hero, game, after));
      changes.push({ type: "put", table: "hero", record: live.hero });
    }
  }
  if (!hasEnded && !hasSighted) return changes;

  const account = live.account ?? (await accountOf(realm, game.accountId));
  if (game.purpose !== "tour") {
    const mapsCompleted = account.mapsCompleted + Number(game.status === "won");
    const bestiary = withSightings(account.bestiary, before, after);
    live.account = revised(account, { mapsCompleted, bestiary, playedAt: game.playedAt });
    changes.push({ type: "put", table: "account", record: live.account });
  }
  if (!hasEnded) return changes;

  const played = { kind: "rpg", mode: game.setup.mode, hero: { ...game.setup.hero, ...game.renamed } } as const;
  const result = { score: after.score, steps: after.steps, game: played };
  const ending = await endingChanges(realm, { account, game, rulebook, hash: rulebook.rpg.hash(state), result });
  live.game = { ...game, replayId: ending.replayId, log: "" };
  return [...changes, ...ending.changes];
}

/** Plays one command on a saved map. The answer comes only once the turn is stored. */
export function playTurn(
  realm: Realm,
  accountId: string,
  { gameId, turn, command }: { gameId: string; turn: number; command: RpgCommand },
): Promise<Turn> {
  const cache = cacheOf(realm.store);
  return retrying(async (): Promise<Turn> => {
    let live = cache.get(gameId);
    // The state is about to change in place, so it is nobody else's until it is stored.
    if (live?.game.accountId === accountId && live.game.turn === turn) cache.delete(gameId);
    else live = await liveMap(realm, await ownGame(realm, accountId, gameId, "rpg"));
    const { game, rulebook, state } = live;
    if (game.turn !== turn) return { type: "stale", map: shownMap(live) };

    const before = progressOf(state);
    const outcome = rulebook.rpg.apply(state, command);
    if (!outcome.ok) {
      keep(cache, live);
      return { type: "refused", refusal: outcome.refusal };
    }
    // The record is changed in place like the state, since copying it costs more than the move.
    game.revision++;
    game.turn++;
    game.status = rulebook.rpg.status(state);
    game.snapshot = rulebook.rpg.save(state);
    game.log = logged(game.log, [command]);
    game.playedAt = realm.now();
    const changes = await consequences(realm, live, before);
    await realm.store.commit([{ type: "put", table: "game", record: live.game }, ...changes]);

    const played: Turn = { type: "played", turn: turn + 1, events: outcome.events, view: viewOf(live) };
    if (live.game.status === "playing") keep(cache, live);
    else played.ended = shownMap(live);
    realm.onTurn?.(live.game, played);
    return played;
  });
}
