import { heroGroup, type SimPlan } from "../../bots/plan.ts";
import { type BotResult, type Count, simOf, type Tally, winRate } from "../../bots/tally.ts";
import { printable } from "../../text/printable.ts";
import { nameOf } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import { mazeName } from "../../text/wings/records.ts";

const BAR_CELLS = 20;

export function mazeTitle(text: Text, { label, choice }: SimPlan["mazes"][number]): string {
  return choice.type === "rows" ? printable(label) : mazeName(text, label);
}

/** The counts for each maze, or each class and level, in the plan's order. */
export function groupsOf(text: Text, plan: SimPlan, { groups }: Tally): (Count & { name: string })[] {
  const named =
    plan.mode === "wings"
      ? plan.mazes.map((maze) => ({ key: maze.label, name: mazeTitle(text, maze) }))
      : plan.classes.flatMap((id) =>
          plan.levels.map((level) => ({
            key: heroGroup({ class: id, level }),
            name: text.say("bots.sim.hero", { class: nameOf(text, "class", id), level }),
          })),
        );
  return named.flatMap(({ key, name }) => {
    const count = groups.get(key);
    return count ? [{ ...count, name }] : [];
  });
}

export function runTitle(text: Text, { mode, games, seed }: SimPlan): string {
  return text.say("bots.sim.title", { mode: text.say(`menu.${mode}`), games, seed });
}

export function outcomeLines(text: Text, plan: SimPlan, tally: Tally): string[] {
  const { wins, losses, unfinished, steps, digest } = simOf(tally);
  const { mode, maxSteps } = plan;
  return [
    text.say("bots.sim.outcomes", { wins, losses, unfinished, score: Math.round(tally.score / tally.games) }),
    ...(unfinished > 0 ? [text.say("bots.sim.limit", { mode, most: maxSteps })] : []),
    text.say("bots.sim.digest", { mode, steps, digest }),
  ];
}

function groupLine(text: Text, group: Count & { name: string }): string {
  const rates = winRate(group);
  const filled = Math.round(rates.rate * BAR_CELLS);
  const bar = `[${"#".repeat(filled)}${".".repeat(BAR_CELLS - filled)}]`;
  return `${bar} ${text.say("bots.sim.group", { name: group.name, ...rates })}`;
}

/** `results` come ranked. */
export function summaryLines(text: Text, plan: SimPlan, results: readonly BotResult[]): string[] {
  const lines = results.flatMap(({ bot, tally }, index) => {
    const alone = results.length === 1;
    const groups = alone && tally.groups.size > 1 ? groupsOf(text, plan, tally) : [];
    const details = [...outcomeLines(text, plan, tally), ...groups.map((group) => groupLine(text, group))];
    const rate = text.say("bots.sim.rate", { bot, ...winRate(tally) });
    return ["", alone ? rate : `${text.number(index + 1)}. ${rate}`, ...details.map((line) => `   ${line}`)];
  });
  return [runTitle(text, plan), ...lines];
}
