// What a middling player meets: something new in a fresh account's first runs, and help that gets a campaign finished.
// Usage: npx tsx bench/progress.ts [--accounts N] [--heroes N] [--seeds NAME] [runs|help]
import { parseArgs } from "node:util";
import { builtInModel } from "../src/bots/model/built-in.ts";
import { botTools } from "../src/bots/tools.ts";
import type { GameService } from "../src/play/service/api.ts";
import { newRunSeed } from "../src/play/service/feats/locks.ts";
import type { OpenMap } from "../src/play/service/shapes.ts";
import { rpgContent } from "../src/rpg/built-in.ts";
import { classIds } from "../src/rpg/classes.ts";
import { playOn } from "../tests/runs/playing.ts";
import { testBackend, visitor } from "../tests/support/backend.ts";
import { bestPreview } from "./balance/players.ts";

const RUNS = 20;
const LEAST_REWARDING_RUNS = 15;
const MOST_LOST_MAPS = 15;
/** A campaign is given up after this many, so that the benchmark ends. */
const HOPELESS = 40;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    accounts: { type: "string", default: "4" },
    heroes: { type: "string", default: "3" },
    seeds: { type: "string", default: "fresh" },
  },
});

/** It explores and picks well, and in a duel looks no further than this round's previews. */
function playMiddling(service: GameService, map: OpenMap, seed: string): Promise<OpenMap> {
  const bot = bestPreview(botTools(seed, builtInModel()) as never);
  return playOn(service, map, undefined, (view) =>
    bot({ view, legal: view.options.flatMap(({ command, refusal }) => (refusal ? [] : command)) }),
  );
}

async function newPlayer(): Promise<GameService> {
  const service = visitor(testBackend());
  await service.playAsGuest();
  return service;
}

/** The open classes take turns, each on its highest open step. Gives a mark for each run. */
async function firstRuns(name: string): Promise<{ isNew: boolean; won: boolean }[]> {
  const service = await newPlayer();
  const runs = [];
  for (let index = 0; index < RUNS; index++) {
    const collection = await service.collection();
    const classes = classIds(rpgContent).filter((id) => !collection.locked.includes(`class.${id}`));
    const heroClass = classes[index % classes.length] as string;
    // A fixed seed, with the mark that the service would give it for all that this account has yet to open.
    const seed = newRunSeed(rpgContent, collection).replace(/^\w+/, `${name} ${index}`);
    let map = await service.startRun({ class: heroClass, ladder: collection.steps[heroClass], seed });
    for (map = await playMiddling(service, map, seed); !map.aftermath?.report; ) {
      map = await playMiddling(service, await service.continueRun({ gameId: map.gameId }), seed);
    }
    const { feats, openedStep, report } = map.aftermath;
    runs.push({ isNew: feats.length > 0 || openedStep !== undefined, won: report.won });
  }
  return runs;
}

async function lostMaps(heroClass: string, seed: string): Promise<number> {
  const service = await newPlayer();
  await service.saveSettings({ openAll: true });
  const { id: heroId } = await service.createHero({ name: "", class: heroClass });
  let lost = 0;
  for (let help: true | undefined; lost < HOPELESS; ) {
    const { view } = await playMiddling(
      service,
      await service.startMap({ heroId, mode: "campaign", seed, help }),
      seed,
    );
    if (view.summary?.ending) break;
    help = view.status === "lost" || undefined;
    if (help) lost++;
  }
  return lost;
}

const SECTIONS: Record<string, () => Promise<boolean>> = {
  async runs() {
    const counts = [];
    for (let account = 0; account < Number(values.accounts); account++) {
      const runs = await firstRuns(`${values.seeds} ${account}`);
      const count = runs.filter(({ isNew }) => isNew).length;
      const marks = runs.map(({ isNew }) => (isNew ? "+" : ".")).join("");
      console.log(`account ${account + 1}: ${marks} ${count} new, ${runs.filter(({ won }) => won).length} won`);
      counts.push(count);
    }
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    console.log(`runs with a new feat or step: ${mean.toFixed(1)} of ${RUNS} (at least ${LEAST_REWARDING_RUNS})`);
    return mean >= LEAST_REWARDING_RUNS;
  },
  async help() {
    let most = 0;
    for (const heroClass of classIds(rpgContent)) {
      const losses = [];
      for (let hero = 0; hero < Number(values.heroes); hero++) {
        losses.push(await lostMaps(heroClass, `${values.seeds} ${heroClass} ${hero}`));
      }
      console.log(`${heroClass}: campaigns finished with help after ${losses.join(", ")} lost maps`);
      most = Math.max(most, ...losses);
    }
    console.log(`most lost maps: ${most} (at most ${MOST_LOST_MAPS})`);
    return most <= MOST_LOST_MAPS;
  },
};

for (const [name, section] of Object.entries(SECTIONS)) {
  if ((positionals.length === 0 || positionals.includes(name)) && !(await section())) process.exitCode = 1;
}
