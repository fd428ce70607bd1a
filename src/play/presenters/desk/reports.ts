import { localTime } from "../../../text/hosting/challenges.ts";
import { csvOf } from "../../../text/hosting/csv.ts";
import type { Text } from "../../../text/text.ts";
import type { Challenge, Progress } from "../../service/community/api.ts";
import type { Group, Slip } from "../../service/desk/api.ts";

export interface ProgressColumn {
  title: string;
  /** null for a challenge that the player has not finished. */
  of(player: Progress): number | null;
  /** Of a challenge's column. */
  attempts?(player: Progress): number;
}

const csvFile = (rows: Parameters<typeof csvOf>[0]): Blob =>
  new Blob([csvOf(rows)], { type: "text/csv;charset=utf-8" });

const FIGURES = ["mapsCompleted", "level", "campaignMap", "mazesCleared", "stars"] as const;

/** Challenges that share a title are told apart by their groups, and then by a number, from the oldest. */
export function withDistinctTitles(challenges: readonly Challenge[], groups: readonly Group[]): Challenge[] {
  const grouped = challenges.map((challenge) => {
    const { title, groupId } = challenge;
    const isShared = challenges.some((other) => other.title === title && other.groupId !== groupId);
    const group = isShared && groups.find(({ id }) => id === groupId);
    return group ? { ...challenge, title: `${title} (${group.name})` } : challenge;
  });
  return grouped.map((challenge, at) => {
    const older = grouped.slice(at + 1).filter(({ title }) => title === challenge.title).length;
    return older > 0 ? { ...challenge, title: `${challenge.title} (${older + 1})` } : challenge;
  });
}

/** The figures of the teacher's table, on the page and in its CSV alike. */
export function progressColumns(text: Text, challenges: readonly Challenge[]): ProgressColumn[] {
  return [
    ...FIGURES.map(
      (figure): ProgressColumn => ({
        title: text.say(`hosting.class.column.${figure}`),
        of: (player) => player[figure],
      }),
    ),
    ...challenges.toReversed().map(
      ({ id, title }): ProgressColumn => ({
        title,
        of: (player) => player.challenges[id] ?? null,
        attempts: (player) => player.attempts[id] ?? 0,
      }),
    ),
  ];
}

/** Its times are in this device's time zone, which the header names. */
export function progressCsv(text: Text, players: readonly Progress[], challenges: readonly Challenge[]): Blob {
  const columns = progressColumns(text, challenges).flatMap(({ title, of, attempts }): ProgressColumn[] => [
    { title, of },
    ...(attempts ? [{ title: text.say("desk.results.attempts-of", { title }), of: attempts }] : []),
  ]);
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const who = (["menu.field.name", "menu.field.login", "desk.group"] as const).map((key) => text.say(key));
  return csvFile([
    [...who, ...columns.map(({ title }) => title), text.say("desk.results.played-in", { zone })],
    ...players.map((player) => [
      ...[player.name, player.login, player.group],
      ...columns.map(({ of }) => of(player)),
      player.playedAt === null ? null : localTime(player.playedAt),
    ]),
  ]);
}

export function slipsCsv(text: Text, slips: readonly Slip[]): Blob {
  return csvFile([
    (["menu.field.name", "menu.field.login", "menu.field.password", "desk.group"] as const).map((key) => text.say(key)),
    ...slips.map(({ name, login, password, group }) => [name, login, password, group]),
  ]);
}
