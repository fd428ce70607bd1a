import type { GameRecord, HeroRecord, MapRecord } from "../records.ts";
import type { OpenRun } from "./shapes.ts";

export const runSlot = (accountId: string): string => `run:${accountId}`;

export const isRun = (game: GameRecord | null): game is MapRecord & { setup: { mode: "run" } } =>
  game?.kind === "rpg" && game.setup.mode === "run";

/** Whether there is more to play. A run goes on after each map but its last, though that map has ended. */
export const isUnderWay = (game: GameRecord): boolean =>
  game.status === "playing" || (isRun(game) && !game.aftermath?.report);

function openRunOf(game: MapRecord, heroes: readonly HeroRecord[]): OpenRun {
  const { hero, campaign, seed } = game.setup;
  return {
    gameId: game.id,
    weekly: game.purpose === "weekly",
    class: hero.class,
    ladder: campaign?.ladder ?? 0,
    map: (campaign?.map ?? 1) + Number(game.status === "won"),
    seed: game.seedChosen ? seed : null,
    packId: game.packId,
    playedLast: heroes.every(({ playedAt }) => playedAt <= game.playedAt),
  };
}

/** An account's own and weekly runs that are under way, last played first. */
export function openRunsOf(games: readonly GameRecord[], heroes: readonly HeroRecord[]): OpenRun[] {
  return games
    .filter(isRun)
    .filter((game) => isUnderWay(game) && game.purpose !== "challenge")
    .sort((one, other) => other.playedAt - one.playedAt)
    .map((game) => openRunOf(game, heroes));
}
