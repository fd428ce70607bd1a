import type { Plan } from "../../bots/plan.ts";
import { type Count, placeKey, type Standing, type Tally, winRate } from "../../bots/tally.ts";
import { printable } from "../../text/printable.ts";
import { nameOf } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import { eagleName } from "../../text/wings/events.ts";
import type { Temperament } from "../../wings/content.ts";
import type { WingsGame } from "../../wings/game.ts";
import { type Bar, barChart, fallChart, html, type Markup, STYLE } from "./charts.ts";
import { groupsOf, mazeTitle, outcomeLines, runTitle } from "./summary.ts";

const MOST_CAUSES = 15;

interface Report {
  text: Text;
  plan: Plan;
  wings: WingsGame;
}

type Amount = [name: string, count: number];

function winBar(text: Text, name: string, count: Count): Bar {
  const interval = winRate(count);
  return { name, length: interval.rate, interval, figure: text.say("bots.report.share", { share: interval.rate }) };
}

function amountBars(text: Text, amounts: Amount[]): Bar[] {
  const most = Math.max(1, ...amounts.map(([, count]) => count));
  return amounts.map(([name, count]) => ({ name, length: count / most, figure: text.number(count) }));
}

function causeChart({ text, plan }: Report, { causes }: Tally): Markup {
  const name = (id: string): string =>
    plan.mode === "wings" ? eagleName(text, id as Temperament) : nameOf(text, "enemy", id);
  const amounts = [...causes].map(([id, { games }]): Amount => [name(id), games]);
  amounts.sort(([one, games], [other, otherGames]) => otherGames - games || one.localeCompare(other, text.lang));
  const others = amounts.splice(MOST_CAUSES).reduce((sum, [, games]) => sum + games, 0);
  if (others > 0) amounts.push([text.say("bots.report.others"), others]);
  return barChart(text.say("bots.report.causes"), "loss", amountBars(text, amounts));
}

function heroCharts({ text, plan }: Report, tally: Tally): Markup[] {
  const levels = [...tally.levels].map(([level, { games }]) => ({ level: Number(level), games }));
  const reached = levels
    .sort((one, other) => one.level - other.level)
    .map(({ level, games }): Amount => [text.say("bots.report.level", { level }), games]);
  const lost: number[] = [];
  for (const [key, { games, wins }] of tally.places) {
    const map = Number.parseInt(key, 10);
    lost[map - 1] = (lost[map - 1] ?? 0) + games - wins;
  }
  const maps = Array.from(lost, (games = 0, index): Amount => [text.say("bots.report.map", { map: index + 1 }), games]);
  return [
    barChart(text.say("bots.report.levels"), "plain", amountBars(text, reached)),
    plan.mode === "campaign" ? barChart(text.say("bots.report.maps"), "loss", amountBars(text, maps)) : html``,
  ];
}

function fallCharts({ text, plan, wings }: Report, { places }: Tally): Markup {
  const figures = plan.mazes.flatMap((maze) => {
    const { layout, width, height } = wings.view(wings.create({ seed: plan.seed, maze: maze.choice })).maze;
    const counts = Array.from({ length: width * height }, (_, cell) => ({
      cell,
      count: places.get(placeKey(maze.label, cell))?.games ?? 0,
    })).filter(({ count }) => count > 0);
    if (counts.length === 0) return [];
    const most = counts.reduce((worst, { count }) => Math.max(worst, count), 0);
    const total = counts.reduce((sum, { count }) => sum + count, 0);
    const falls = counts.map(({ cell, count }) => ({ cell, weight: count / most, note: text.number(count) }));
    return [fallChart(text.say("bots.report.maze", { maze: mazeTitle(text, maze), total, most }), layout, falls)];
  });
  if (figures.length === 0) return html``;
  return html`<h3>${text.say("bots.report.falls")}</h3><div class="mazes">${figures}</div>`;
}

function botSection(report: Report, { bot, tally }: Standing): Markup {
  const { text, plan } = report;
  const flown = plan.mode === "wings";
  const groups = groupsOf(text, plan, tally).map((group) => winBar(text, group.name, group));
  const charts = [
    barChart(text.say(flown ? "bots.report.by-maze" : "bots.report.by-hero"), "win", groups),
    causeChart(report, tally),
    ...(flown ? [] : heroCharts(report, tally)),
  ];
  return html`<section><h2>${text.say("bots.sim.rate", { bot, ...winRate(tally) })}</h2>
${outcomeLines(text, plan, tally).map((line) => html`<p>${line}</p>`)}
<div class="charts">${charts}</div>${flown ? fallCharts(report, tally) : ""}</section>`;
}

/** One page that needs no script and no other file. `standings` come ranked. */
export function reportPage(report: Report, standings: readonly Standing[]): string {
  const { text, plan } = report;
  const title = runTitle(text, plan);
  const bars = standings.map(({ bot, tally }) => winBar(text, printable(bot), tally));
  const ranking = html`<section>${barChart(text.say("bots.report.ranking"), "win", bars)}</section>`;
  return html`<!doctype html>
<html lang="${text.lang}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head>
<body><header><p>${text.say("common.title")}</p><h1>${title}</h1></header>
<main>${standings.length > 1 ? ranking : ""}${standings.map((standing) => botSection(report, standing))}
<p>${text.say("bots.report.whiskers")}</p></main></body></html>
`.source;
}
