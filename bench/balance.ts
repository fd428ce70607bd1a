// Prints the campaign's balance figures.
// Usage: npx tsx bench/balance.ts [--heroes N] [--class ID] [--step N] [--seeds NAME] [--edition N] [section…]
import { parseArgs } from "node:util";
import { type RpgBot, rpgBots } from "../src/bots/rpg/built-in.ts";
import { loadEdition, NEWEST_EDITION } from "../src/editions/editions.ts";
import { type RpgState, rpgGame } from "../src/rpg/game.ts";
import { CLASSIC_CLASSES, type Difficulty, newCampaign } from "../src/rpg/setup.ts";
import type { RpgView } from "../src/rpg/view.ts";
import { type Played, play } from "./balance/play.ts";
import * as players from "./balance/players.ts";
import { reportBuilds, reportDuels, reportLength, reportNovelty, wins } from "./balance/report.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    heroes: { type: "string", default: "20" },
    class: { type: "string", multiple: true },
    step: { type: "string", multiple: true },
    seeds: { type: "string", default: "balance" },
    edition: { type: "string", default: String(NEWEST_EDITION) },
  },
});
const content = (await loadEdition(Number(values.edition))).rpg;
const game = rpgGame(content);
const classes = values.class ?? content.classes.map(({ id }) => id);
const { skilled, basic, random } = rpgBots;

interface Trial {
  bot?: RpgBot;
  level?: number;
  difficulty?: Difficulty;
  classes?: readonly string[];
  mode?: "campaign" | "classic" | "run";
  ladder?: number;
  see?: (state: RpgState) => RpgView;
}

function playAll({ bot = skilled, level = 1, difficulty = "normal", mode = "campaign", ...trial }: Trial): Played[] {
  return (trial.classes ?? classes).flatMap((heroClass) =>
    Array.from({ length: Number(values.heroes) }, (_, index) => {
      const hero = { name: null, class: heroClass, level, experience: 0 };
      const campaign = mode === "classic" ? undefined : newCampaign(difficulty, trial.ladder);
      const seed = `${values.seeds} ${heroClass} ${index}`;
      return play(game, { mode, seed, hero, campaign }, bot, trial.see ?? game.view);
    }),
  );
}

const tell = (label: string, trial: Trial) => console.log(`${label}: ${wins(playAll(trial))}`);

const SECTIONS: Record<string, () => void> = {
  skilled() {
    const runs = playAll({});
    console.log(`skilled: ${wins(runs)}`);
    reportLength(runs);
    reportNovelty(content, runs);
    reportBuilds(content, runs);
    reportDuels(content, runs);
  },
  builds() {
    for (const { id, builds = [] } of content.classes.filter((kind) => classes.includes(kind.id))) {
      for (const build of builds)
        tell(`forcing ${build.id}`, { bot: players.forced(content, build.id), classes: [id] });
    }
  },
  picks: () => tell("picking techniques and relics at random", { bot: players.randomPicks }),
  events: () => tell("answering events at random", { bot: players.randomEvents }),
  fights: () => tell("fighting everything", { bot: players.fightsEverything }),
  preview: () => tell("taking each round's best preview", { bot: players.bestPreview }),
  veteran: () => tell("starting at level 20", { level: 20 }),
  grounded: () => tell("never flying", { bot: players.neverFlies }),
  blind: () => tell("ignoring the shown move", { see: (state) => players.blindToIntent(game, state) }),
  runner: () => tell("running for the finish", { bot: players.runner }),
  basic: () => tell("basic", { bot: basic }),
  random: () => tell("random", { bot: random }),
  easy: () => tell("on easy", { difficulty: "easy" }),
  hard: () => tell("on hard", { difficulty: "hard" }),
  run() {
    const runs = playAll({ mode: "run" });
    console.log(`short run: ${wins(runs)}`);
    reportLength(runs);
  },
  ladder() {
    const steps = values.step?.map(Number) ?? [0, ...(content.ladder ?? []).map((_, index) => index + 1)];
    for (const ladder of steps) tell(`short run at step ${ladder}`, { mode: "run", ladder });
  },
  classic() {
    for (const level of [1, 10, 20]) {
      for (const [name, bot] of Object.entries(rpgBots)) {
        tell(`Classic at level ${level}, ${name}`, { bot, level, mode: "classic", classes: CLASSIC_CLASSES });
      }
    }
  },
};

console.log(`Wins of fresh heroes on seeds "${values.seeds}"; the first lost map is a loss`);
for (const name of positionals.length > 0 ? positionals : ["skilled"]) {
  if (!SECTIONS[name])
    throw new Error(`There is no section "${name}". There are: ${Object.keys(SECTIONS).join(", ")}.`);
  SECTIONS[name]();
}
console.log(`${(process.cpuUsage().user / 1e6).toFixed(0)} CPU-seconds`);
