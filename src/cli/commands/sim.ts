import type { SimMode, SimPlan } from "../../bots/plan.ts";
import { type BotResult, ranked, simOf } from "../../bots/tally.ts";
import { loadEdition, NEWEST_EDITION } from "../../editions/editions.ts";
import { type Rulebook, rulebookOf } from "../../play/files/rulebook.ts";
import { readReplay } from "../../replay/read.ts";
import { printable } from "../../text/printable.ts";
import { type Context, WrongUsage } from "../context.ts";
import { readFileAs } from "../files/read.ts";
import { checkOutputs, writeTo } from "../files/write.ts";
import { progressBar } from "../progress.ts";
import { showReplays } from "../show-replay.ts";
import { type FaultReport, reportFault } from "../sim/faults.ts";
import { GameRows } from "../sim/game-rows.ts";
import type { BotSource, Job } from "../sim/job.ts";
import { botSourcesOf, inputsOf, planOf, type SimOptions } from "../sim/options.ts";
import { ReplayKeeper } from "../sim/replay-keeper.ts";
import { replayOf } from "../sim/replays.ts";
import { reportPage } from "../sim/report.ts";
import { runJob } from "../sim/run.ts";
import { summaryLines } from "../sim/summary.ts";
import type { Run } from "../usage/spec.ts";

const ANSWER_SECONDS = 10;
const MOST_WATCHED = 100;

interface Outcome extends BotResult {
  fault?: FaultReport;
}

interface Simulation extends Pick<Job, "pack" | "edition"> {
  options: SimOptions;
  plan: SimPlan;
  book: Rulebook;
  sources: readonly BotSource[];
  keeper: ReplayKeeper;
}

/** Lets each bot play in turn. A fault ends that bot's games, and without `--keep-going` everyone's. */
async function playAll({ text }: Context, simulation: Simulation): Promise<Outcome[]> {
  const { options, plan, book, pack, edition, sources, keeper } = simulation;
  const { jobs = 1, timeout: seconds = ANSWER_SECONDS } = options;
  const csv = options.csv === undefined ? null : new GameRows(options.csv, plan);
  const progress = progressBar((done, games, seconds) =>
    text.say("bots.sim.progress", { done, games, share: done / games, seconds }),
  );
  const outcomes: Outcome[] = [];
  for (const [bot, source] of sources.entries()) {
    let done = bot * plan.games;
    const job = { plan, pack, edition, source, replays: keeper.wanted, rows: csv !== null };
    const { tally, fault } = await runJob(job, { jobs, seconds }, (output) => {
      if (output.type === "replay") return void keeper.keep(bot, output.index, output.status, output.file);
      csv?.add(source.name, output.rows);
      done += output.tally.games;
      progress.show(done, plan.games * sources.length);
    }).finally(progress.clear);
    csv?.finish(source.name, fault);
    const report = fault ? reportFault(text, { plan, options, source, seconds }, fault) : undefined;
    outcomes.push({ bot: source.name, tally, fault: report });
    if (!fault || !report) continue;
    const file = fault.parts.length > 0 && (await replayOf(book, plan.mode, fault.parts, report.cause));
    if (file) report.replay = keeper.keep(bot, fault.index, "lost", file);
    if (!options.keepGoing) break;
  }
  return outcomes;
}

/** The fixed shape holds the first bot's figures, or those of the bot whose fault stopped the run. */
function jsonOf(outcomes: readonly Outcome[], isStopped: boolean): object {
  const { tally } = outcomes.at(isStopped ? -1 : 0) as Outcome;
  const figures = { ...simOf(tally), fault: outcomes.find((outcome) => outcome.fault)?.fault };
  if (outcomes.length === 1) return figures;
  const bots = ranked(outcomes).map(({ bot, tally, fault }, at) => ({ bot, rank: at + 1, ...simOf(tally), fault }));
  return { ...figures, bots };
}

function faultLines({ text }: Context, { message, reproduce, replay }: FaultReport): string[] {
  const lines = [message, text.say("bots.fault.reproduce"), `  ${printable(reproduce)}`];
  return replay === undefined ? lines : [...lines, text.say("kit.fault.replay", { path: replay })];
}

export const run: Run<SimOptions> = async (given, options, [mode]) => {
  const { report, edition = NEWEST_EDITION } = options;
  const pack = options.pack === undefined ? null : await readFileAs(given, options.pack, "pack");
  const book = rulebookOf(pack, await loadEdition(edition));
  const context = { ...given, text: given.text.withWords(book.words) };
  const { text, print, warn } = context;
  const plan = await planOf(context, mode as SimMode, options, book);
  const sources = botSourcesOf(options);
  if (options.watch && options.json) throw new WrongUsage("kit.sim.watch-json");
  if (options.watch && plan.games * sources.length > MOST_WATCHED) {
    throw new WrongUsage("kit.sim.watch-many", { most: MOST_WATCHED });
  }
  checkOutputs({ "--report": report, "--csv": options.csv }, inputsOf(options));
  const keeper = new ReplayKeeper(options, plan, sources);

  const outcomes = await playAll(context, { options, plan, book, pack, edition, sources, keeper });
  const faults = outcomes.flatMap(({ fault }) => fault ?? []);
  const sound = ranked(outcomes.filter(({ fault }) => !fault));
  const watched = keeper.toWatch.flatMap((file) => readReplay(file).value ?? []);
  if (watched.length > 0) await showReplays(given, watched);

  if (options.json) print(JSON.stringify(jsonOf(outcomes, faults.length > 0 && !options.keepGoing)));
  else if (sound.length > 0) print(summaryLines(text, plan, sound).join("\n"));
  for (const counts of keeper.counts) {
    warn(text.say("bots.sim.recorded", counts));
    if (counts.replaced + counts.older > 0) warn(text.say("kit.sim.earlier-replays", counts));
  }
  if (report !== undefined && sound.length > 0) {
    writeTo(report, reportPage({ text, plan, wings: book.wings, pack }, sound));
    warn(text.say("bots.sim.reported", { path: report }));
  }
  for (const fault of faults) warn(faultLines(context, fault).join("\n"));
  if (faults.length > 0 && outcomes.length < sources.length) warn(text.say("kit.sim.stopped"));
  return faults.length > 0 ? 1 : 0;
};
