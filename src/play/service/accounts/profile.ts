import { enrolmentOf } from "../community/students.ts";
import { editionOf } from "../editions.ts";
import type { AccountRecord, GameRecord, HeroRecord } from "../records.ts";
import { openRunsOf } from "../runs/under-way.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import type { Hero, Profile } from "../shapes.ts";
import type { Reader } from "../store.ts";
import { sortedGames } from "./details.ts";

export const shownName = (hero: HeroRecord): string | null => (hero.hidden || hero.name === "" ? null : hero.name);

export function heroOf(hero: HeroRecord, game: GameRecord | null | undefined): Hero {
  return {
    id: hero.id,
    name: shownName(hero),
    givenName: hero.name,
    class: hero.class,
    ...(hero.packId && { packId: hero.packId }),
    level: hero.level,
    experience: hero.experience,
    campaign: hero.campaign?.progress ?? null,
    campaignEdition: hero.campaign && editionOf(hero.campaign),
    openMap:
      game?.kind === "rpg" && game.status === "playing"
        ? { gameId: game.id, mode: game.setup.mode, tag: game.tag ?? null }
        : null,
  };
}

/** Those never played keep the order in which they were made. */
export function lastPlayedFirst<Played extends { playedAt: number; createdAt: number }>(list: Played[]): Played[] {
  return list.sort((one, other) => other.playedAt - one.playedAt || one.createdAt - other.createdAt);
}

export async function heroesOf(store: Reader, accountId: string): Promise<HeroRecord[]> {
  return lastPlayedFirst(await store.find("hero", { where: { accountId } }));
}

export async function profileOf(store: Reader, account: AccountRecord): Promise<Profile> {
  const { id, login, email, name, country, mapsCompleted, bestiary } = account;
  const games = new Map((await store.find("game", { where: { accountId: id } })).map((game) => [game.slot, game]));
  // A hero's own record changes only with their experience, so an open map knows better when they last played.
  const heroes = lastPlayedFirst(
    (await heroesOf(store, id)).map((hero) => ({
      ...hero,
      playedAt: Math.max(hero.playedAt, games.get(hero.id)?.playedAt ?? 0),
    })),
  );
  return {
    id,
    login,
    email,
    name,
    country,
    favoriteGames: sortedGames(account.favoriteGames),
    guest: account.role === "guest",
    host: account.role === "host",
    enrolled: await enrolmentOf(store, account),
    mapsCompleted,
    settings: { ...DEFAULT_SETTINGS, ...account.settings },
    bestiary,
    heroes: heroes.map((hero) => heroOf(hero, games.get(hero.id))),
    openRuns: openRunsOf([...games.values()], heroes),
  };
}
