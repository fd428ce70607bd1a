import type { FlightChoices } from "../../play/presenters/flying/free-flight.ts";
import type { Rival } from "../../play/presenters/flying/rivals.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import { link } from "../shell/routes.ts";
import { packRows } from "./packed-rows.ts";

function rivalIn(query: URLSearchParams): Rival | undefined {
  const mazeId = query.get("ghost");
  return mazeId === null ? undefined : { mazeId, scoreId: query.get("score") ?? undefined };
}

const queryOf = ({ packId, seed, rival }: FlightChoices): Record<string, string | undefined> => ({
  pack: packId,
  seed,
  ghost: rival?.mazeId,
  score: rival?.scoreId,
});

export const raceLink = (rival: Rival, choices: FlightChoices = {}): string =>
  link("fly", { maze: rival.mazeId, ...queryOf({ ...choices, rival }) });

export const choicesIn = (query: URLSearchParams): FlightChoices => ({
  packId: query.get("pack") ?? undefined,
  seed: query.get("seed") ?? undefined,
  rival: rivalIn(query),
});

export const flightLink = (gameId: string, choices: FlightChoices): string =>
  link(`flight/${gameId}`, queryOf(choices));

/** Starts the same flight for whoever opens it. Null for a maze whose seed the server keeps secret. */
export function challengeLink({ maze, seed }: WingsSetup): string | null {
  if (maze.type === "generated") return null;
  if (maze.type === "rows") return link("fly", { rows: packRows(maze.rows), seed });
  return link("fly", { maze: maze.type === "endless" ? maze.type : maze.id, seed });
}
