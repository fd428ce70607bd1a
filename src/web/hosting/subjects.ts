import type { BoardSubject } from "../../play/service/api.ts";
import type { Challenge } from "../../play/service/community/api.ts";
import { FLIGHT_SPEEDS, type Settings } from "../../play/service/settings.ts";
import type { Pace } from "../../play/service/shapes.ts";
import { modeName } from "../../text/rpg/names.ts";
import { runnerName } from "../../text/runs/names.ts";
import type { Text } from "../../text/text.ts";
import { mazeName } from "../../text/wings/records.ts";
import { link } from "../shell/routes.ts";

export const PACES: readonly Pace[] = [...FLIGHT_SPEEDS, "step"];

export const ownPace = ({ stepMode, flightSpeed }: Settings): Pace => (stepMode ? "step" : flightSpeed);

export const dayName = (text: Text, day: string): string =>
  new Intl.DateTimeFormat(text.lang, { dateStyle: "long", timeZone: "UTC" }).format(Date.parse(day));

export function challengeKind(text: Text, { game }: Challenge): string {
  if (game.kind === "rpg") {
    return text.say("menu.history.map", { mode: modeName(text, game.mode), hero: runnerName(text, game) });
  }
  return game.mazeId ? text.say("menu.history.flight", { maze: mazeName(text, game.mazeId) }) : text.say("menu.wings");
}

/** A subject as it stands in the address of its board. */
export function boardLink(subject: BoardSubject, pace?: Pace, edition?: number): string {
  if (subject.type === "daily") return link("boards", { daily: subject.game, day: subject.day, pace, edition });
  if (subject.type === "weekly") return link("run/weekly", { ladder: subject.ladder });
  return link("boards", { [subject.type]: subject.id, pace, edition });
}

export function subjectIn(query: URLSearchParams): BoardSubject {
  for (const type of ["maze", "challenge"] as const) {
    const id = query.get(type);
    if (id) return { type, id };
  }
  const day = query.get("day") ?? "";
  const isDay = /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));
  return { type: "daily", game: query.get("daily") === "wings" ? "wings" : "rpg", day: isDay ? day : undefined };
}
