import type { FlightWishes } from "../../play/flying/free-flight.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import { link } from "../shell/routes.ts";
import { packRows } from "./packed-rows.ts";

export const wishesIn = (query: URLSearchParams): FlightWishes => ({
  packId: query.get("pack") ?? undefined,
  seed: query.get("seed") ?? undefined,
});

export const flightLink = (gameId: string, { packId, seed }: FlightWishes): string =>
  link(`flight/${gameId}`, { pack: packId, seed });

/** Starts the same flight for whoever opens it. Null for a maze that only its own server can deal. */
export function challengeLink({ maze, seed }: WingsSetup): string | null {
  if (maze.type === "generated") return null;
  if (maze.type === "rows") return link("fly", { rows: packRows(maze.rows), seed });
  return link("fly", { maze: maze.type === "endless" ? maze.type : maze.id, seed });
}
