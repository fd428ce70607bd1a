import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { REPLAY_EXTENSION } from "../../replay/format.ts";
import { printable } from "../../text/printable.ts";
import type { Text } from "../../text/text.ts";
import type { WingsView } from "../../wings/view.ts";
import { makeFolder, writeTo, writing } from "../files/write.ts";
import { barChart, endingChart, html, type Markup, pageOf } from "../sim/charts.ts";
import { causeName } from "../sim/report.ts";
import type { Assignment, Task } from "./assignment.ts";
import { gradeOf, pointsOf, type Setback, type TaskResult } from "./results.ts";

const replayName = (task: Task, { game }: Setback): string => `${task.id}-game-${game}${REPLAY_EXTENSION}`;
const OUR_REPLAY = /-game-\d+\.replay$/;

function sayEnding(text: Text, { plan }: Task & { type: "games" }, { ending, game }: Setback): string {
  if (!ending) return text.say("kit.feedback.fault", { game });
  const { status, score, steps, facts } = ending;
  if (status === "playing") {
    const limit = text.say("bots.sim.limit", { mode: plan.mode, most: plan.maxSteps });
    return `${text.say("kit.feedback.unfinished", { game, score })} ${limit}`;
  }
  const cause = facts.cause === null ? "none" : causeName(text, plan, facts.cause);
  return text.say("kit.feedback.lost", { game, score, steps, cause, mode: plan.mode });
}

function setbackCard(text: Text, task: Task & { type: "games" }, setback: Setback): Markup {
  const { ending, fault, printed, replay } = setback;
  const name = replayName(task, setback);
  const lines = printed.trimEnd().split("\n").map(printable).join("\n");
  const told = sayEnding(text, task, setback);
  return html`<div>${ending && task.plan.mode === "wings" ? endingChart(told, ending.view as WingsView) : ""}
<p>${told} ${fault ?? ""}</p>${replay ? html`<p><a href="${name}" download>${name}</a></p>` : ""}
${lines ? html`<details><summary>${text.say("kit.feedback.printed")}</summary><pre>${lines}</pre></details>` : ""}</div>`;
}

function taskSection(text: Text, result: TaskResult): Markup {
  const { task, games, wins, faults, reasons, setbacks } = result;
  const outcome =
    task.type === "lesson"
      ? text.say("kit.feedback.lesson", { lesson: task.lesson, passed: String(wins > 0) })
      : text.say("kit.feedback.wins", { wins, games, faults, needed: task.winsForFull });
  const cards = task.type === "games" ? setbacks.map((setback) => setbackCard(text, task, setback)) : [];
  const more = cards.length > 0 ? games - wins - cards.length : 0;
  return html`<section><h2>${task.id}: ${text.say("kit.grade.points", { points: pointsOf(result), most: task.points })}</h2>
${task.about ? html`<p>${task.about}</p>` : ""}<p>${outcome}</p>
${reasons.map((reason) => html`<p class="reason">${printable(reason)}</p>`)}
${cards.length > 0 ? html`<div class="mazes">${cards}</div>` : ""}
${more > 0 ? html`<p>${text.say("kit.feedback.more", { more })}</p>` : ""}</section>`;
}

function feedbackPage(text: Text, { title, tasks }: Assignment, name: string, results: readonly TaskResult[]): string {
  const most = tasks.reduce((sum, { points }) => sum + points, 0);
  const total = text.say("kit.grade.points", { points: gradeOf(name, results).points, most });
  const bars = results.map((result) => ({
    name: result.task.id,
    length: Math.min(1, result.wins / result.task.winsForFull),
    figure: `${text.number(result.wins)}/${text.number(result.task.winsForFull)}`,
  }));
  const hasReplays = results.some(({ setbacks }) => setbacks.some(({ replay }) => replay));
  return pageOf(
    text.lang,
    title || text.say("common.title"),
    `${printable(name)}: ${total}`,
    html`<section>${barChart(text.say("kit.feedback.chart"), "win", bars)}</section>
${results.map((result) => taskSection(text, result))}${hasReplays ? html`<p>${text.say("kit.feedback.replays")}</p>` : ""}`,
  );
}

/** One folder for the student, with the page and its replays. It says nothing of anyone else. */
export function writeFeedback(
  text: Text,
  assignment: Assignment,
  into: string,
  name: string,
  results: readonly TaskResult[],
): void {
  const folder = join(into, name);
  makeFolder(folder);
  // Those of an earlier grading, for games that may now be won.
  writing(folder, () => {
    for (const file of readdirSync(folder)) if (OUR_REPLAY.test(file)) rmSync(join(folder, file));
  });
  for (const { task, setbacks } of results) {
    for (const setback of setbacks)
      if (setback.replay) writeTo(join(folder, replayName(task, setback)), setback.replay);
  }
  writeTo(join(folder, "index.html"), feedbackPage(text, assignment, name, results));
}
