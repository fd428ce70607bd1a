// Prints the campaign's balance figures. Usage: npx tsx bench/balance.ts [heroes per class] [section…]
import { type RpgBot, rpgBots } from "../src/bots/rpg/built-in.ts";
import { towardsFinish } from "../src/bots/rpg/ways.ts";
import { below, openStream, seedKey } from "../src/kernel/random.ts";
import { rpgContent } from "../src/rpg/built-in.ts";
import { type RpgState, rpgGame } from "../src/rpg/game.ts";
import { nextSetup } from "../src/rpg/progress.ts";
import { type Difficulty, HERO_CLASSES, type HeroClass, newCampaign, type RpgSetup } from "../src/rpg/setup.ts";
import type { RpgView } from "../src/rpg/view.ts";

const heroes = Number(process.argv[2] ?? 40);
const sections = process.argv.slice(3);
const game = rpgGame(rpgContent);
const STEP_LIMIT = 5000;

interface Trial {
  bot: RpgBot;
  level?: number;
  difficulty?: Difficulty;
  see?: (state: RpgState) => RpgView;
}

/** The view as it would be if the enemy always showed its normal attack. The real move still lands. */
function blindToIntent(state: RpgState): RpgView {
  const twin = game.clone(state);
  twin.menu = null;
  if (twin.course.duel) twin.course.duel.intent = 0;
  return game.view(twin);
}

/** The skilled bot in duels, which otherwise walks straight to the finish. */
const runner: RpgBot = (tools) => {
  const skilled = rpgBots.skilled(tools);
  return (turn) => (turn.view.phase === "map" ? towardsFinish(turn.view.map) : null) ?? skilled(turn);
};

const count = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);

function playCampaign(
  { bot, level = 1, difficulty = "normal", see = game.view }: Trial,
  heroClass: HeroClass,
  index: number,
) {
  const seed = `balance ${index}`;
  const dice = openStream(seedKey(seed), "bot");
  const run = {
    heroClass,
    won: false,
    map: 0,
    level,
    awakened: 0,
    readyForBoss: false,
    revivals: [] as number[],
    steps: 0,
    uses: new Map<string, number>(),
  };
  const hero = { name: null, class: heroClass, level, experience: 0 };
  for (let setup: RpgSetup | null = { mode: "campaign", seed, hero, campaign: newCampaign(difficulty) }; setup; ) {
    const state = game.create(setup);
    const decide = bot({ random: (limit) => below(dice, limit) });
    run.map++;
    for (let step = 0; step < STEP_LIMIT && game.status(state) === "playing"; step++) {
      const view = see(state);
      const command = decide({ view, legal: game.legal(state) });
      const outcome = game.apply(state, command);
      if (!outcome.ok) throw new Error(`${seed}: ${JSON.stringify([command, outcome.refusal])}`);
      if (view.duel) count(run.uses, `move ${command.type}`);
      if (!view.flight) run.steps++;
      for (const event of outcome.events) {
        if (event.type === "technique") count(run.uses, `technique ${event.technique}`);
        else if (event.type === "cast") count(run.uses, `spell ${event.spell}`);
        else if (event.type === "drank") count(run.uses, `potion ${event.potion}`);
        else if (event.type === "relic-taken") count(run.uses, `relic ${event.relic}`);
        else if (event.type === "duel-started") count(run.uses, "duels");
        else if (event.type === "fell") count(run.uses, `fell ${event.enemy}`);
        else if (event.type === "revived") run.revivals.push(run.map);
        else if (event.type === "awakened") run.awakened = run.map;
        else if (event.type === "level-up") run.level = event.level;
        if (event.type === "duel-started" && event.rank === "boss" && run.map === 4) run.readyForBoss = run.level >= 10;
      }
    }
    if (game.status(state) === "playing") count(run.uses, "unfinished");
    run.won = game.status(state) === "won";
    setup = nextSetup(setup, state);
  }
  return run;
}
type Run = ReturnType<typeof playCampaign>;

const play = (trial: Trial): Run[] =>
  HERO_CLASSES.flatMap((heroClass) =>
    Array.from({ length: heroes }, (_, index) => playCampaign(trial, heroClass, index)),
  );
const percent = (part: number, whole: number) => `${((100 * part) / Math.max(1, whole)).toFixed(1)}%`;
const rate = (runs: Run[], holds: (run: Run) => boolean) => percent(runs.filter(holds).length, runs.length);
const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1];
const sum = (runs: Run[], of: (run: Run) => number) => runs.reduce((all, run) => all + of(run), 0);
const uses = (runs: Run[], key: string) => sum(runs, (run) => run.uses.get(key) ?? 0);
const byClass = (runs: Run[], figure: (runs: Run[]) => string) =>
  HERO_CLASSES.map((each) => `${each} ${figure(runs.filter((run) => run.heroClass === each))}`).join(", ");
const wins = (runs: Run[]) =>
  `${rate(runs, (run) => run.won)} (${byClass(runs, (own) => rate(own, (run) => run.won))})`;

function reportSkilled(runs: Run[]) {
  const winners = runs.filter((run) => run.won);
  console.log(`skilled wins: ${wins(runs)}; unfinished maps: ${uses(runs, "unfinished")}`);
  console.log(`needs a revival: ${rate(runs, (run) => run.revivals.length > 0)}`);
  for (const act of [1, 2, 3]) {
    const entered = runs.filter((run) => run.map > 4 * (act - 1));
    const lost = (own: Run[]) => rate(own, (run) => !run.won && run.map <= 4 * act);
    console.log(`act ${act} is lost by ${lost(entered)} of those who enter it (${byClass(entered, lost)})`);
  }
  const byMap = (holds: (run: Run, map: number) => boolean) =>
    Array.from({ length: 12 }, (_, index) => runs.filter((run) => holds(run, index + 1)).length).join(" ");
  console.log(`losses by map: ${byMap((run, map) => !run.won && run.map === map)}`);
  console.log(`revivals by map: ${byMap((run, map) => run.revivals.includes(map))}`);
  const atBoss = runs.filter((run) => run.map >= 4);
  console.log(`median map of level 10: ${median(runs.map((run) => run.awakened || 99))}`);
  console.log(`level 10 at the first boss: ${rate(atBoss, (run) => run.readyForBoss)}`);
  console.log(`median final level: ${median(runs.map((run) => run.level))}`);
  const played = sum(winners, (run) => run.map);
  console.log(
    `each map: ${Math.round(sum(winners, (run) => run.steps) / played)} commands, ${(uses(winners, "duels") / played).toFixed(1)} duels`,
  );
  const kinds = ["attack", "guard", "technique", "cast", "drink", "flee"];
  const moves = (own: Run[]) => kinds.reduce((all, kind) => all + uses(own, `move ${kind}`), 0);
  console.log(`rounds in a duel: ${(moves(runs) / uses(runs, "duels")).toFixed(1)}`);
  for (const kind of kinds) {
    console.log(`duel moves, ${kind}: ${byClass(runs, (own) => percent(uses(own, `move ${kind}`), moves(own)))}`);
  }
  const { classes, spells, potions, relics, enemies } = rpgContent;
  const tables = {
    technique: classes.flatMap((kind) => kind.techniques),
    spell: spells,
    potion: potions,
    relic: relics,
  };
  for (const [table, entries] of Object.entries(tables)) {
    console.log(`${table} uses: ${entries.map(({ id }) => `${id} ${uses(runs, `${table} ${id}`)}`).join(", ")}`);
  }
  const falls = enemies.map(({ id }) => [id, uses(runs, `fell ${id}`)] as const).filter(([, times]) => times > 0);
  console.log(`falls: ${falls.map((fall) => fall.join(" ")).join(", ")}`);
}

const { skilled, basic, random } = rpgBots;
const TRIALS: Record<string, [label: string, trial: Trial]> = {
  basic: ["basic", { bot: basic }],
  random: ["random", { bot: random }],
  blind: ["skilled, ignoring the shown move,", { bot: skilled, see: blindToIntent }],
  runner: ["skilled, running for the finish,", { bot: runner }],
  veteran: ["skilled, starting at level 20,", { bot: skilled, level: 20 }],
  easy: ["skilled, on easy,", { bot: skilled, difficulty: "easy" }],
  hard: ["skilled, on hard,", { bot: skilled, difficulty: "hard" }],
};
const wanted = (section: string) => sections.length === 0 || sections.includes(section);

console.log(`Campaign balance, ${heroes} fresh heroes of each class; the first lost map is a loss`);
if (wanted("skilled")) reportSkilled(play({ bot: skilled }));
for (const [section, [label, trial]] of Object.entries(TRIALS)) {
  if (wanted(section)) console.log(`${label} wins: ${wins(play(trial))}`);
}

/** The share of single maps that a bot wins, over all classes. */
function mapWins(bot: RpgBot, setup: (heroClass: HeroClass, seed: string) => RpgSetup): string {
  let won = 0;
  for (const heroClass of HERO_CLASSES) {
    for (let index = 0; index < heroes; index++) {
      const state = game.create(setup(heroClass, `balance ${index}`));
      const dice = openStream(seedKey(`balance ${index}`), "bot");
      const decide = bot({ random: (limit) => below(dice, limit) });
      for (let step = 0; step < STEP_LIMIT && game.status(state) === "playing"; step++) {
        game.apply(state, decide({ view: game.view(state), legal: game.legal(state) }));
      }
      if (game.status(state) === "won") won++;
    }
  }
  return percent(won, heroes * HERO_CLASSES.length);
}

for (const level of wanted("classic") ? [1, 10, 20] : []) {
  const setup = (heroClass: HeroClass, seed: string): RpgSetup => ({
    mode: "classic",
    seed,
    hero: { name: null, class: heroClass, level, experience: 0 },
  });
  const rates = Object.entries(rpgBots).map(([name, bot]) => `${name} ${mapWins(bot, setup)}`);
  console.log(`Classic at level ${level}: ${rates.join(", ")}`);
}
