import type { RpgBot } from "../../src/bots/rpg/built-in.ts";
import { below, openStream, seedKey } from "../../src/kernel/random.ts";
import { kindAt } from "../../src/rpg/cells.ts";
import type { RpgGame, RpgState } from "../../src/rpg/game.ts";
import { optionalEnemies } from "../../src/rpg/map/fights.ts";
import { nextSetup } from "../../src/rpg/progress.ts";
import type { RpgSetup } from "../../src/rpg/setup.ts";
import type { RpgView } from "../../src/rpg/view.ts";

const STEP_LIMIT = 5000;

/** What happened in one campaign or short run, up to its first lost map. */
export interface Played {
  heroClass: string;
  won: boolean;
  maps: number;
  level: number;
  techniques: string[];
  relics: string[];
  /** Such as "move attack", "enemy bog-imp" or "revived on 4". */
  counts: Map<string, number>;
}

/** Elites and the enemies that can be walked round: how many there were, and how many are still standing. */
function optionalLeft({ world: { generated }, map }: RpgState): [number, number] {
  const elites = [...generated.layout].flatMap((_, cell) => (kindAt(generated.layout, cell) === "elite" ? cell : []));
  const optional = [...optionalEnemies(generated), ...elites];
  return [optional.length, optional.filter((cell) => !/[a-z]/.test(map.known.charAt(cell))).length];
}

export function play(game: RpgGame, first: RpgSetup, bot: RpgBot, see: (state: RpgState) => RpgView): Played {
  const dice = openStream(seedKey(first.seed), "bot");
  const counts = new Map<string, number>();
  const count = (key: string, amount = 1) => counts.set(key, (counts.get(key) ?? 0) + amount);
  for (let setup = first, maps = 1; ; maps++) {
    const state = game.create(setup);
    const decide = bot({ random: (limit) => below(dice, limit) });
    for (let step = 0; step < STEP_LIMIT && game.status(state) === "playing"; step++) {
      const view = see(state);
      const command = decide({ view, legal: game.legal(state) });
      const outcome = game.apply(state, command);
      if (!outcome.ok) throw new Error(`${first.seed}: ${JSON.stringify([command, outcome.refusal])}`);
      if (view.duel) count(`move ${command.type}`);
      for (const { command: offered, offer, id, refusal } of view.options) {
        if (refusal || (offer?.type !== "relic" && (offer?.type !== "learn" || offer.replaces))) continue;
        count(`offered ${id}`);
        if (JSON.stringify(offered) === JSON.stringify(command)) count(`picked ${id}`);
      }
      for (const event of outcome.events) {
        if (event.type === "duel-started") count(`enemy ${event.enemy}`);
        else if (event.type === "event-met") count(`event ${event.event}`);
        else if (event.type === "fell") count(`fell ${event.enemy}`);
        else if (event.type === "revived") count(`revived on ${maps}`);
        else if (event.type === "awakened") count("pool opened on", maps);
      }
    }
    const status = game.status(state);
    if (status === "playing") count("unfinished");
    if (status === "won") {
      const [optional, left] = optionalLeft(state);
      count("optional", optional);
      count("left", left);
    }
    const next = nextSetup(setup, state);
    if (!next) {
      const { level, techniques, relics } = game.view(state).hero;
      return { heroClass: first.hero.class, won: status === "won", maps, level, techniques, relics, counts };
    }
    setup = next;
  }
}
