import { LRUCache } from "lru-cache";
import type { RpgCommand } from "../../rpg/commands.ts";
import { progressOf } from "../../rpg/progress.ts";
import { totalExperience } from "../files/tally.ts";
import { accountOf } from "./accounts/account.ts";
import type { Backend } from "./backend.ts";
import { asCounted } from "./community/challenge-rules.ts";
import { beginHeavyWork } from "./heavy.ts";
import type { HeroRecord, MapRecord } from "./records.ts";
import { endMap } from "./runs/map-ending.ts";
import { logged, ownGame } from "./saved-game.ts";
import type { Bestiary, Turn } from "./shapes.ts";
import { type LiveMap, liveMap, shownMap, viewOf, wordsFor } from "./shown.ts";
import { type Change, retrying, revised, type Store } from "./store.ts";

type Progress = ReturnType<typeof progressOf>;

const LIGHT_FLIGHT_MOVES = 200;
const MOST_LIVE_MAPS = 5000;

// Spares a read and a restore on each move. A stale entry is harmless: the store refuses what is built on it.
const liveMaps = new WeakMap<Store, LRUCache<string, LiveMap>>();

function cacheOf(store: Store): LRUCache<string, LiveMap> {
  const cache = liveMaps.get(store) ?? new LRUCache<string, LiveMap>({ max: MOST_LIVE_MAPS });
  liveMaps.set(store, cache);
  return cache;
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
  const hasGrown = totalExperience({ level, experience }) >= totalExperience(hero);
  const carriesOn = game.status !== "playing" && campaign && hero.campaign;
  return {
    ...(hasGrown && { level, experience }),
    ...(carriesOn && hero.campaign && { campaign: { ...hero.campaign, progress: campaign } }),
    playedAt: game.playedAt,
  };
}

/** What a turn changes outside its map. Most turns change nothing. */
async function changesBeyondMap(backend: Backend, live: LiveMap, before: Progress): Promise<Change[]> {
  const { game, state } = live;
  const after = progressOf(state);
  const hasEnded = game.status !== "playing";
  const hasGrown = after.level !== before.level || after.experience !== before.experience;
  const hasSighted = after.met.length > before.met.length || after.beaten.length > before.beaten.length;
  const changes: Change[] = [];
  if (game.heroId !== null && (hasGrown || hasEnded)) {
    const hero = live.hero ?? (await backend.store.get("hero", game.heroId));
    if (hero) {
      live.hero = revised(hero, heroAfter(hero, game, after));
      changes.push({ type: "put", table: "hero", record: live.hero });
    }
  }
  if (!hasEnded && !hasSighted) return changes;

  const account = live.account ?? (await accountOf(backend, game.accountId));
  if (game.purpose !== "tour") {
    const mapsCompleted = account.mapsCompleted + Number(game.status === "won");
    const bestiary = withSightings(account.bestiary, before, after);
    live.account = revised(account, { mapsCompleted, bestiary, playedAt: game.playedAt });
    changes.push({ type: "put", table: "account", record: live.account });
  }
  if (!hasEnded) return changes;

  const ending = await endMap(backend, live, live.account ?? account, after);
  live.game = ending.game;
  return [...changes, ...ending.changes];
}

/** Plays one command on a saved map. The answer comes only once the turn is stored. */
export function playTurn(
  backend: Backend,
  accountId: string,
  { gameId, turn, command }: { gameId: string; turn: number; command: RpgCommand },
): Promise<Turn> {
  const cache = cacheOf(backend.store);
  return retrying(async (): Promise<Turn> => {
    if (command?.type === "fly" && command.moves?.length > LIGHT_FLIGHT_MOVES) beginHeavyWork(backend);
    let live = cache.get(gameId);
    // The state is about to change in place, so it is nobody else's until it is stored.
    if (live?.game.accountId === accountId && live.game.turn === turn) cache.delete(gameId);
    else live = await liveMap(backend, await ownGame(backend, accountId, gameId, "rpg"));
    const { game, rulebook, state } = live;
    if (game.turn !== turn) return { type: "stale", map: shownMap(live) };

    const before = progressOf(state);
    const outcome = rulebook.rpg.apply(state, command);
    if (!outcome.ok) {
      cache.set(gameId, live);
      return { type: "refused", refusal: outcome.refusal };
    }
    // The record is changed in place like the state, since copying it costs more than the move.
    game.revision++;
    game.turn++;
    game.status = rulebook.rpg.status(state);
    game.snapshot = rulebook.rpg.save(state);
    game.log = logged(game.log, [command]);
    game.playedAt = backend.now();
    const changes = await changesBeyondMap(backend, live, before);
    await backend.store.commit([{ type: "put", table: "game", record: live.game }, ...changes]);

    const played: Turn = { type: "played", turn: turn + 1, events: outcome.events, view: viewOf(live) };
    if (rulebook.hasLargePack) played.words = wordsFor(rulebook, [played.view, played.events]) ?? undefined;
    if (live.game.status === "playing") cache.set(gameId, live);
    else played.ended = shownMap({ ...live, game: await asCounted(backend, live.game) });
    backend.onTurn?.(live.game, played);
    return played;
  });
}
