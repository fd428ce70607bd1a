/** Lengths are in code points. Each limit is far above real use. */
export const LIMITS = {
  login: 254,
  password: 1024,
  name: 100,
  email: 254,
  country: 100,
  favoriteGames: 200,
  favoriteGame: 200,
  heroes: 1000,
  seed: 10_000,
  /** Unranked replays kept for each account. Ranked ones stay as long as their score. */
  replays: 100,
  /** Ticks flown between two saves: two hours at full speed. */
  flightTicks: 432_000,
} as const;

/** How long a browser's login lasts without a visit. */
export const LOGIN_MS = 30 * 24 * 3600_000;
