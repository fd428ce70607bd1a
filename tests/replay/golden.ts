import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SimMode, SimPlan } from "../../src/bots/plan.ts";
import { packagePath } from "../../src/cli/package-root.ts";
import { builtInEditions, type Edition } from "../../src/editions/editions.ts";
import { readReplay } from "../../src/replay/read.ts";
import { type Games, gamesOf, rulesOf } from "../../src/replay/rules.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { book, kindOf, planFor, play, record } from "../bots/games.ts";

export const GOLDEN = packagePath("tests", "fixtures", "replay", "golden");
export const goldenFolder = (edition: number) => join(GOLDEN, `edition-${edition}`);
const CATALOGUE = "seeds.json";
const SEEDS = ["marcel", "0", "1", "Ștefan", "অনন্যা", "a long seed, with spaces"];
const STEPS = 400;

const REPLAYS: [name: string, mode: SimMode, fields: Partial<SimPlan>, index: number][] = [
  ["classic-warrior", "classic", {}, 0],
  ["classic-mage-12", "classic", { levels: [12], size: { width: 9, height: 9 } }, 2],
  ["campaign-warrior", "campaign", {}, 0],
  ["campaign-rogue", "campaign", { maxSteps: 800 }, 1],
  ["campaign-mage", "campaign", { maxSteps: 800, levels: [10] }, 2],
  ["wings-four-eagles", "wings", {}, 3],
  ["wings-last-maze", "wings", {}, book.wingsContent.mazes.length - 1],
];

// The catalogue's set-ups are written out, so that no later change to the program can change what is compared.
const CLASSES = ["warrior", "rogue", "mage"];
const CAMPAIGN = {
  difficulty: "normal",
  retries: 0,
  coins: 20,
  potions: ["health"],
  relics: [],
  boons: { health: 0, power: 0 },
};

function setupsFor(wings: any, seed: string, turn: number): [label: string, mode: SimMode, setup: any][] {
  const hero = (level: number) => ({ name: null, class: CLASSES[turn % 3], level, experience: 0 });
  const onMap = (map: number) => ({
    mode: "campaign",
    seed,
    hero: hero(2 * map),
    campaign: { ...CAMPAIGN, map },
  });
  const mazes = [
    ...wings.mazes.map(({ id }) => ({ label: id, choice: { type: "built-in", id } })),
    { label: "endless", choice: { type: "endless" } },
  ];
  return [
    ...[1, 10].map((level): any => [`level ${level}`, "classic", { mode: "classic", seed, hero: hero(level) }]),
    ...[1, 4, 6, 8, 12, 13].map((map): any => [`map ${map}`, "campaign", onMap(map)]),
    ...mazes
      .filter((_, at) => at % 3 === turn % 3)
      .map((maze): any => [maze.label, "wings", { seed, maze: maze.choice }]),
  ];
}

/** Each seed's first state, and where a fixed way of playing leads. No bot comes into it, since bots may improve. */
function catalogue(games: Games) {
  const entries = SEEDS.flatMap((seed, turn) => setupsFor(games.wingsContent, seed, turn)).map(
    ([label, mode, setup]) => {
      const { game } = rulesOf(games, kindOf(mode));
      const state = game.create(setup);
      const first = game.hash(state);
      let step = 0;
      for (let dice = 1; step < STEPS && game.status(state) === "playing"; step++) {
        const legal = game.legal(state);
        dice = (dice * 48_271) % 2_147_483_647;
        game.apply(state, legal[dice % legal.length]!);
      }
      return [`${mode}, ${label}, seed ${setup.seed}`, `${first} ${game.status(state)} ${step} ${game.hash(state)}`];
    },
  );
  return {
    rules: { rpg: games.rpg.rulesVersion, wings: games.wings.rulesVersion },
    games: Object.fromEntries(entries) as Record<string, string>,
  };
}

/** What no longer plays as the folder says that this edition does. */
export function brokenPromises(folder: string, edition: Edition): string[] {
  const games = gamesOf(edition);
  return readdirSync(folder).flatMap((name) => {
    const file = readFileSync(join(folder, name));
    if (name === CATALOGUE) {
      const now = catalogue(games).games;
      return Object.entries(JSON.parse(file.toString()).games).flatMap(([game, end]) =>
        now[game] === end ? [] : game,
      );
    }
    const verdict = verifyReplay(readReplay(file).value!, games);
    return verdict.type === "verified" ? [] : `${name}: ${JSON.stringify(verdict)}`;
  });
}

/** Writes down how the newest edition plays. It throws if the folder exists, since an edition is frozen only once. */
export async function freezeNewest(folder: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, CATALOGUE), `${JSON.stringify(catalogue(gamesOf(builtInEditions.newest)), null, 2)}\n`);
  for (const [name, mode, fields, index] of REPLAYS) {
    const { parts } = await play(planFor(mode, { seed: "golden", ...fields }), "skilled", index);
    writeFileSync(join(folder, `${name}.replay`), record(mode, parts).file);
  }
}
