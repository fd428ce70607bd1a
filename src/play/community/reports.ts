import { csvOf } from "../../text/hosting/csv.ts";
import type { Text } from "../../text/text.ts";
import type { Challenge, NewLogin, Progress } from "./api.ts";

export interface ProgressColumn {
  title: string;
  /** null for a challenge that the player has not finished. */
  of(player: Progress): number | null;
}

const csvFile = (rows: Parameters<typeof csvOf>[0]): Blob =>
  new Blob([csvOf(rows)], { type: "text/csv;charset=utf-8" });

const FIGURES = ["mapsCompleted", "level", "campaignMap", "mazesCleared", "stars"] as const;

/** The figures of the teacher's table, on the page and in its CSV alike. */
export function progressColumns(text: Text, challenges: readonly Challenge[]): ProgressColumn[] {
  return [
    ...FIGURES.map(
      (figure): ProgressColumn => ({
        title: text.say(`hosting.class.column.${figure}`),
        of: (player) => player[figure],
      }),
    ),
    ...challenges
      .toReversed()
      .map(({ id, title }): ProgressColumn => ({ title, of: (player) => player.challenges[id] ?? null })),
  ];
}

export function progressCsv(text: Text, players: readonly Progress[], challenges: readonly Challenge[]): Blob {
  const columns = progressColumns(text, challenges);
  const titles = columns.map(({ title }) => title);
  return csvFile([
    [text.say("menu.field.name"), text.say("menu.field.login"), ...titles, text.say("hosting.class.column.played")],
    ...players.map((player) => [
      player.name,
      player.login,
      ...columns.map(({ of }) => of(player)),
      player.playedAt === null ? null : new Date(player.playedAt).toISOString(),
    ]),
  ]);
}

export function loginsCsv(text: Text, logins: readonly NewLogin[]): Blob {
  return csvFile([
    [text.say("menu.field.name"), text.say("menu.field.login"), text.say("menu.field.password")],
    ...logins.map(({ name, login, password }) => [name, login, password]),
  ]);
}
