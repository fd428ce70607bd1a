import { hashData } from "../../kernel/hash.ts";
import type { FlightRecord } from "./records.ts";
import type { MazeChoice, Pace } from "./shapes.ts";
import type { Reader } from "./store.ts";

/** Each listed maze has a slot. A flight that finds its slot taken by a paused one goes to one of these. */
export const SPARE_SLOTS = 30;
const SPARE = /^spare-flight:.*:(\d{1,2})$/;

const mazeSlot = (accountId: string, recordKey: string | undefined): string => `flight:${accountId}:${recordKey ?? ""}`;
const spareSlot = (accountId: string, number: number | string): string => `spare-flight:${accountId}:${number}`;

/** The slot of a flight that moves to another account. */
export function adoptedSlot(accountId: string, { slot, recordKey }: FlightRecord): string {
  const spare = SPARE.exec(slot)?.[1];
  return spare ? spareSlot(accountId, spare) : mazeSlot(accountId, recordKey);
}

/** A player's own flights that have not ended. */
export async function pausedFlights(store: Reader, accountId: string): Promise<FlightRecord[]> {
  const games = await store.find("game", { where: { accountId } });
  return games.filter(
    (game): game is FlightRecord => game.kind === "wings" && game.purpose === "own" && game.status === "playing",
  );
}

interface Wanted {
  maze: MazeChoice;
  recordKey: string | undefined;
  seed: string | undefined;
  pace: Pace;
}

/** The paused flight that a request means. Of several, one at its kind of pace, and then the one in the maze's slot. */
export function flightMeant(paused: FlightRecord[], { maze, recordKey, seed, pace }: Wanted): FlightRecord | undefined {
  const rank = (flight: FlightRecord): number =>
    2 * Number((flight.pace === "step") !== (pace === "step")) + Number(SPARE.test(flight.slot));
  return paused
    .filter((flight) => flight.recordKey === recordKey && (seed ?? flight.setup.seed) === flight.setup.seed)
    .filter((flight) => hashData(flight.setup.maze) === hashData(maze))
    .sort((one, other) => rank(one) - rank(other) || other.playedAt - one.playedAt)[0];
}

/** A slot with no paused flight. With none left, a spare one that was never flown gives way, or else the oldest. */
export function freeSlot(paused: FlightRecord[], accountId: string, recordKey: string | undefined): string {
  const spares = Array.from({ length: SPARE_SLOTS }, (_, index) => spareSlot(accountId, index + 1));
  const free = [mazeSlot(accountId, recordKey), ...spares].find((slot) => !paused.some((each) => each.slot === slot));
  if (free) return free;
  const [leastMissed] = paused
    .filter(({ slot }) => spares.includes(slot))
    .sort((one, other) => Math.sign(one.turn) - Math.sign(other.turn) || one.playedAt - other.playedAt);
  return (leastMissed as FlightRecord).slot;
}
