import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { NEWEST_EDITION } from "../../src/editions/editions.ts";
import type { Backend } from "../../src/play/service/backend.ts";
import { localService } from "../../src/play/service/local.ts";
import type { MapRecord } from "../../src/play/service/records.ts";
import { update } from "../../src/play/service/store.ts";
import { type CellKind, LETTERS } from "../../src/rpg/cells.ts";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import type { RpgEvent } from "../../src/rpg/events.ts";
import { type HeroClass, newCampaign, type RpgSetup } from "../../src/rpg/setup.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { keysOf, type Player, rules } from "./player.ts";

export interface Scene {
  class?: HeroClass;
  level: number;
  /** Of the campaign. */
  map: number;
  /** The land of each act, where the first on offer will not do. */
  lands?: string[];
  /** Percent more health and power, to be sure of winning or of losing. */
  boon?: number;
  /** Goes to such a cell as soon as there is a way. */
  seek?: CellKind;
  until(view: RpgView, events: RpgEvent[]): boolean;
}

export function skilledBot() {
  const bot = rpgBots.skilled({ random: () => 0 });
  return (view: RpgView): RpgCommand =>
    bot({ view, legal: view.options.filter((each) => !each.refusal).map((each) => each.command) });
}

/** The skilled bot's choices, made with a player's keys. */
export async function playOut(player: Player): Promise<RpgView> {
  const bot = skilledBot();
  let { view } = await player.saved();
  while (view.status === "playing") {
    const { level } = view.hero;
    const command = bot(view);
    if (command.type === "move" && view.phase !== "map") view = await player.turn(["0"]);
    else view = await player.turn(keysOf(view, command));
    if (view.hero.level > level) player.press("Enter");
  }
  return view;
}

function wayTo(scene: Scene, setup: RpgSetup): RpgCommand[] | null {
  const state = rules.create(setup);
  const bot = skilledBot();
  const commands: RpgCommand[] = [];
  while (rules.status(state) === "playing" && commands.length < 3000) {
    const view = rules.view(state);
    const travel = { type: "travel", cell: scene.seek ? view.map.cells.indexOf(LETTERS[scene.seek]) : -1 } as const;
    const travels = view.phase === "map" && rules.apply(rules.clone(state), travel).ok;
    // No scene is staged in the air, so the story ends on foot.
    const command: RpgCommand = view.aerie?.home ? { type: "leave" } : travels ? travel : bot(view);
    const outcome = rules.apply(state, command);
    commands.push(command);
    if (outcome.ok && command.type !== "fly" && scene.until(rules.view(state), outcome.events)) return commands;
  }
  return null;
}

/** Gives the account a new hero, one command short of the scene. Gives that command, and the view that it is for. */
export async function stage(
  backend: Backend,
  accountId: string,
  scene: Scene,
): Promise<{ view: RpgView; command: RpgCommand }> {
  const { level, map, boon = 0, class: heroClass = "mage" } = scene;
  const service = localService({ backend, accountId });
  const progress = {
    ...newCampaign("normal"),
    ...(scene.lands && { lands: scene.lands }),
    map,
    coins: 40,
    boons: { health: Math.max(0, boon), power: boon },
  };
  const hero = { name: "Ilinca", class: heroClass, level, experience: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const setup: RpgSetup = { mode: "campaign", seed: String(seed), hero, campaign: progress };
    const commands = wayTo(scene, setup);
    if (!commands) continue;
    const { id: heroId } = await service.createHero({ name: hero.name, class: heroClass });
    const record = (await backend.store.get("hero", heroId))!;
    await backend.store.commit([
      update("hero", record, {
        level,
        campaign: { progress, seed: setup.seed, packId: null, edition: NEWEST_EDITION },
      }),
    ]);
    const { gameId } = await service.startMap({ heroId, mode: "campaign" });
    const state = rules.create(setup);
    const command = commands.pop()!;
    for (const each of commands) rules.apply(state, each);
    const game = (await backend.store.get("game", gameId)) as MapRecord;
    const log = commands.map((each) => `${JSON.stringify(each)}\n`).join("");
    await backend.store.commit([update("game", game, { snapshot: rules.save(state), turn: commands.length, log })]);
    return { view: rules.view(state), command };
  }
  throw new Error(`No seed leads to ${scene.until}`);
}
