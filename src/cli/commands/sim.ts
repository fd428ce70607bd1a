import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { SimMode } from "../../bots/plan.ts";
import { ranked, type Standing, simOf } from "../../bots/tally.ts";
import { rulebookOf } from "../../play/files/rulebook.ts";
import { diskTrouble } from "../../store/disk.ts";
import { printable } from "../../text/printable.ts";
import { readFileAs } from "../files/read.ts";
import { type FaultReport, reportFault } from "../sim/faults.ts";
import type { Entrant } from "../sim/job.ts";
import { entrantsOf, planOf, type SimOptions } from "../sim/options.ts";
import { progressLine } from "../sim/progress.ts";
import { reportPage } from "../sim/report.ts";
import { runJob } from "../sim/run.ts";
import { summaryLines } from "../sim/summary.ts";
import type { Run } from "../usage/spec.ts";

const ANSWER_SECONDS = 10;

function writing(path: string, write: () => unknown): void {
  try {
    write();
  } catch (error) {
    throw diskTrouble(error, path, "write");
  }
}

/** Before any game is played, so that a long run is not lost at its end. */
function prepareOutput({ record, report }: SimOptions): void {
  if (record !== undefined) writing(record, () => mkdirSync(record, { recursive: true }));
  if (report === undefined) return;
  writing(report, () => {
    mkdirSync(dirname(report), { recursive: true });
    const isNew = !existsSync(report);
    appendFileSync(report, "");
    if (isNew) rmSync(report);
  });
}

/** Such as "classic-skilled-", or "classic-2-my-bot-" for the second of several bots. */
function replayPrefix(mode: SimMode, entrants: readonly Entrant[], index: number): string {
  const name = basename(entrants[index]?.name ?? "").replace(/\.\w+$/, "");
  const word = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 40);
  return `${mode}-${entrants.length > 1 ? `${index + 1}-` : ""}${word}-`;
}

/** The fixed shape holds the first bot's figures, or those of a bot at fault. Other fields come only when needed. */
function jsonOf(standings: readonly Standing[], fault: FaultReport | null): object {
  const { tally } = standings.at(fault ? -1 : 0) as Standing;
  if (fault) return { ...simOf(tally), fault };
  const bots = ranked(standings).map((standing, index) => ({
    bot: standing.bot,
    rank: index + 1,
    ...simOf(standing.tally),
  }));
  return standings.length > 1 ? { ...simOf(tally), bots } : simOf(tally);
}

export const run: Run<SimOptions> = async (context, options, [mode]) => {
  const { record, report, jobs = 1, timeout: seconds = ANSWER_SECONDS } = options;
  const pack = options.pack === undefined ? null : await readFileAs(context, options.pack, "pack");
  const book = rulebookOf(pack);
  const text = context.text.withWords(book.words);
  const plan = await planOf(context, mode as SimMode, options, book);
  const entrants = entrantsOf(options);
  prepareOutput(options);

  const standings: Standing[] = [];
  const progress = progressLine(text, plan.games * entrants.length);
  let fault: FaultReport | null = null;
  for (const [index, entrant] of entrants.entries()) {
    const recordAs = record === undefined ? null : join(record, replayPrefix(plan.mode, entrants, index));
    const show = (games: number): void => progress.show(index * plan.games + games);
    const played = await runJob({ plan, pack, entrant, recordAs }, { jobs, seconds }, show).finally(progress.clear);
    standings.push({ bot: entrant.name, tally: played.tally });
    fault = played.fault && reportFault(text, { plan, options, entrant, seconds }, played.fault);
    if (fault) break;
  }

  if (options.json) context.print(JSON.stringify(jsonOf(standings, fault)));
  if (fault) {
    context.warn(`${fault.message}\n${text.say("bots.fault.reproduce")}\n  ${printable(fault.reproduce)}`);
    return 1;
  }
  if (!options.json) context.print(summaryLines(text, plan, ranked(standings)).join("\n"));
  if (record !== undefined)
    context.warn(text.say("bots.sim.recorded", { count: plan.games * entrants.length, path: record }));
  if (report !== undefined) {
    writing(report, () => writeFileSync(report, reportPage({ text, plan, wings: book.wings }, ranked(standings))));
    context.warn(text.say("bots.sim.reported", { path: report }));
  }
  return 0;
};
