import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plan, SimMode } from "../../src/bots/plan.ts";
import { packagePath } from "../../src/cli/package-root.ts";
import { contentHash } from "../../src/replay/content-hash.ts";
import { readReplay } from "../../src/replay/read.ts";
import { type Games, rulesOf } from "../../src/replay/rules.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { HERO_CLASSES, newCampaign } from "../../src/rpg/setup.ts";
import { book, kindOf, planFor, play, record } from "../bots/games.ts";

export const GOLDEN = packagePath("tests", "fixtures", "replay", "golden");
const CATALOGUE = "seeds.json";
const SEEDS = ["marcel", "0", "1", "Ștefan", "অনন্যা", "a long seed, with spaces"];
const STEPS = 400;

const REPLAYS: [name: string, mode: SimMode, fields: Partial<Plan>, index: number][] = [
  ["classic-warrior", "classic", {}, 0],
  ["classic-mage-12", "classic", { levels: [12], size: { width: 9, height: 9 } }, 2],
  ["campaign-warrior", "campaign", {}, 0],
  ["campaign-rogue", "campaign", { maxSteps: 800 }, 1],
  ["campaign-mage", "campaign", { maxSteps: 800, levels: [10] }, 2],
  ["wings-four-eagles", "wings", {}, 3],
  ["wings-last-maze", "wings", {}, book.wingsContent.mazes.length - 1],
];

function setupsFor(seed: string, turn: number): [label: string, mode: SimMode, setup: any][] {
  const hero = (level: number) => ({ name: null, class: HERO_CLASSES[turn % 3], level, experience: 0 });
  const onMap = (map: number) => ({
    mode: "campaign",
    seed,
    hero: hero(2 * map),
    campaign: { ...newCampaign("normal"), map },
  });
  const mazes = [...planFor("wings").mazes, { label: "endless", choice: { type: "endless" } }];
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
  const entries = SEEDS.flatMap(setupsFor).map(([label, mode, setup]) => {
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
  });
  return {
    rules: { rpg: games.rpg.rulesVersion, wings: games.wings.rulesVersion },
    games: Object.fromEntries(entries) as Record<string, string>,
  };
}

/** `changed` names what now ends differently under the same rules version, and `stale` what has another one. */
export function compareGolden(folder: string, games: Games = book): { changed: string[]; stale: string[] } {
  const found = { changed: [] as string[], stale: [] as string[] };
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const file = readFileSync(join(folder, name));
    if (name === CATALOGUE) {
      const [kept, now] = [JSON.parse(file.toString()), catalogue(games)];
      for (const [game, outcome] of Object.entries(kept.games)) {
        const kind = game.startsWith("wings") ? "wings" : "rpg";
        if (kept.rules[kind] !== now.rules[kind]) found.stale.push(game);
        else if (game in now.games && now.games[game] !== outcome) found.changed.push(game);
      }
      continue;
    }
    const replay = readReplay(file).value!;
    // Content may change freely, as long as no outcome does.
    replay.content = contentHash(replay.kind, rulesOf(games, replay.kind).content);
    const verdict = verifyReplay(replay, games);
    if (verdict.type === "rules-differ") found.stale.push(name);
    if (verdict.type === "step-differs") found.changed.push(`${name}, step ${verdict.step} (${verdict.difference})`);
  }
  return found;
}

/** Writes nothing when outcomes changed under the same rules version, and gives those outcomes. */
export async function regenerateGolden(folder: string, games: Games = book): Promise<string[]> {
  const { changed } = compareGolden(folder, games);
  if (changed.length > 0) return changed;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, CATALOGUE), `${JSON.stringify(catalogue(games), null, 2)}\n`);
  for (const [name, mode, fields, index] of REPLAYS) {
    const { parts } = await play(planFor(mode, { seed: "golden", ...fields }), "skilled", index);
    writeFileSync(join(folder, `${name}.replay`), record(mode, parts).file);
  }
  return [];
}
