import { hashData } from "../../../kernel/hash.ts";
import type { Backend, Session } from "../backend.ts";
import type { LiveService } from "../methods/live.ts";
import type { AccountRecord, MapRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { liveMap, shownContent, viewOf, wordsFor } from "../shown.ts";
import type { LiveGame, WatchedMap } from "./api.ts";
import { replaysOpen } from "./boards.ts";
import { challengeInSlot } from "./challenge-rules.ts";
import { challengeContest, contestOfSeed, dayIn, displayName } from "./contests.ts";

const LIVE_MS = 10 * 60_000;
const LOOKED_AT = 500;
const LISTED = 50;
/** One search of a busy server's games serves everyone who asks within this time. */
const FRESH_MS = 2000;

interface Listing {
  game: LiveGame;
  /** The daily or the challenge that it would give away. */
  contest: string | null;
}

interface Search {
  at: number;
  found: Listing[];
  /** The account of everyone who has played lately, by `playerId`. */
  accounts: Map<string, string>;
}

const searches = new WeakMap<Backend["store"], Search>();

/** Lets a spectator follow a player without learning their account's id. */
const playerIdOf = (accountId: string): string => hashData(["player", accountId]);

export const notWatchable = (): Refused => new Refused("missing", "hosting.watch.missing");

function listed(game: MapRecord, owner: AccountRecord): LiveGame {
  const { id, purpose, turn, playedAt, setup, renamed } = game;
  const { name } = renamed ?? setup.hero;
  const hero = { name, class: setup.hero.class, level: setup.hero.level };
  return {
    gameId: id,
    playerId: playerIdOf(owner.id),
    player: displayName(owner),
    hero,
    mode: setup.mode,
    purpose,
    turn,
    playedAt,
  };
}

/** A daily is known by its seed, so it stays hidden when someone plays that seed as a map of their own. */
function contestIn(backend: Backend, { setup, slot }: MapRecord): string | null {
  const dated = contestOfSeed(backend, "rpg", setup.seed);
  if (dated !== null) return dated;
  const challengeId = challengeInSlot(slot);
  return challengeId === null ? null : challengeContest(challengeId);
}

/** A map that someone may watch. Any other looks just like one that does not exist. */
export async function openToWatch(
  backend: Backend,
  gameId: string,
): Promise<{ game: MapRecord; isPublic: boolean; isStudents: boolean; describe(): Promise<WatchedMap> }> {
  const game = await backend.store.get("game", gameId);
  const owner = game && (await backend.store.get("account", game.accountId));
  if (game?.kind !== "rpg" || !owner) throw notWatchable();
  const isPublic = owner.settings.watchable === true;
  const isStudents = owner.role === "player" && (await backend.store.get("student", owner.id)) !== null;
  if (!isPublic && !isStudents) throw notWatchable();
  return {
    game,
    isPublic,
    isStudents,
    async describe() {
      const live = await liveMap(backend, game);
      const view = viewOf(live);
      return {
        ...listed(game, owner),
        view,
        words: wordsFor(live.rulebook, view),
        content: shownContent(live.rulebook),
      };
    },
  };
}

async function search(backend: Backend): Promise<Search> {
  const last = searches.get(backend.store);
  if (last && backend.now() - last.at < FRESH_MS) return last;
  const since = { orderBy: "playedAt", above: backend.now() - LIVE_MS, descending: true, limit: LOOKED_AT } as const;
  const games = await backend.store.find("game", since);
  const found: Listing[] = [];
  for (const game of games) {
    if (game.kind !== "rpg" || game.status !== "playing") continue;
    const owner = await backend.store.get("account", game.accountId);
    if (owner?.settings.watchable) found.push({ game: listed(game, owner), contest: contestIn(backend, game) });
  }
  const accounts = new Map(games.map(({ accountId }) => [playerIdOf(accountId), accountId]));
  const result = { at: backend.now(), found, accounts };
  if (games.length > LISTED) searches.set(backend.store, result);
  return result;
}

export function liveService(session: Session): LiveService {
  const { backend } = session;
  const { store } = backend;
  const isHidden = async (contest: string | null): Promise<boolean> =>
    contest !== null && !(await replaysOpen(backend, session.accountId, contest));

  async function admitted(gameId: string): Promise<{ asHost: boolean; describe(): Promise<WatchedMap> }> {
    const { game, isPublic, isStudents, describe } = await openToWatch(backend, gameId);
    const viewer = isStudents && session.accountId !== null ? await store.get("account", session.accountId) : null;
    if (viewer?.role === "host") return { asHost: true, describe };
    if (!isPublic) throw notWatchable();
    const contest = contestIn(backend, game);
    if (await isHidden(contest)) {
      throw new Refused("forbidden", dayIn(contest ?? "") === null ? "desk.watch.challenge" : "hosting.watch.daily");
    }
    return { asHost: false, describe };
  }

  return {
    async liveGames() {
      const hidden = new Map<string | null, boolean>();
      const games: LiveGame[] = [];
      for (const { game, contest } of (await search(backend)).found) {
        if (!hidden.has(contest)) hidden.set(contest, await isHidden(contest));
        if (!hidden.get(contest)) games.push(game);
      }
      return games.slice(0, LISTED);
    },
    async watchMap({ gameId }) {
      const { asHost, describe } = await admitted(gameId);
      return { ...(await describe()), ...(asHost && { asHost }) };
    },
    async currentMap({ playerId }) {
      const accountId = (await search(backend)).accounts.get(playerId);
      if (accountId === undefined) return null;
      const latest = { where: { accountId }, orderBy: "playedAt", descending: true, limit: 1 } as const;
      const [game] = await store.find("game", latest);
      try {
        return game && (await admitted(game.id)) ? { gameId: game.id } : null;
      } catch (error) {
        if (error instanceof Refused && error.kind !== "unavailable") return null;
        throw error;
      }
    },
  };
}
