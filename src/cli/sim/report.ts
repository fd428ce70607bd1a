import type { SimPlan } from "../../bots/plan.ts";
import { type BotResult, type Count, placeKey, type Tally, winRate } from "../../bots/tally.ts";
import type { Pack } from "../../formats/pack/pack.ts";
import { printable } from "../../text/printable.ts";
import { nameOf } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import { eagleName } from "../../text/wings/events.ts";
import type { Temperament } from "../../wings/content.ts";
import type { WingsGame } from "../../wings/game.ts";
import { type Bar, barChart, fallChart, html, type Markup, pageOf } from "./charts.ts";
import { packCharts } from "./pack-report.ts";
import { groupsOf, mazeTitle, outcomeLines, runTitle } from "./summary.ts";

const MOST_CAUSES = 15;

interface Report {
  text: Text;
  plan: SimPlan;
  wings: WingsGame;
  pack?: Pack | null;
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

/** The enemy, or the kind of eagle, that ended a game. */
export const causeName = (text: Text, { mode }: SimPlan, id: string): string =>
  mode === "wings" ? eagleName(text, id as Temperament) : nameOf(text, "enemy", id);

function causeChart({ text, plan }: Report, { causes }: Tally): Markup {
  const amounts = [...causes].map(([id, { games }]): Amount => [causeName(text, plan, id), games]);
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
    plan.mode === "campaign" || plan.mode === "run"
      ? barChart(text.say("bots.report.maps"), "loss", amountBars(text, maps))
      : html``,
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

function botSection(report: Report, { bot, tally }: BotResult): Markup {
  const { text, plan, pack } = report;
  const flown = plan.mode === "wings";
  const groups = groupsOf(text, plan, tally).map((group) => winBar(text, group.name, group));
  const charts = [
    barChart(text.say(flown ? "bots.report.by-maze" : "bots.report.by-hero"), "win", groups),
    causeChart(report, tally),
    ...(flown ? [] : heroCharts(report, tally)),
  ];
  return html`<section><h2>${text.say("bots.sim.rate", { bot, ...winRate(tally) })}</h2>
${outcomeLines(text, plan, tally).map((line) => html`<p>${line}</p>`)}
<div class="charts">${charts}</div>${flown ? fallCharts(report, tally) : ""}
${pack ? packCharts(text, plan, pack, tally) : ""}</section>`;
}

/** `results` come ranked. */
export function reportPage(report: Report, results: readonly BotResult[]): string {
  const { text, plan } = report;
  const title = runTitle(text, plan);
  const bars = results.map(({ bot, tally }) => winBar(text, printable(bot), tally));
  const ranking = html`<section>${barChart(text.say("bots.report.ranking"), "win", bars)}</section>`;
  const main = html`${results.length > 1 ? ranking : ""}${results.map((result) => botSection(report, result))}
<p>${text.say("bots.report.whiskers")}</p>`;
  return pageOf(text.lang, text.say("common.title"), title, main);
}
