import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { localPlay } from "../../src/play/local.ts";
import type { Realm } from "../../src/play/realm.ts";
import type { MapRecord } from "../../src/play/records.ts";
import { update } from "../../src/play/store.ts";
import { type CellKind, LETTERS } from "../../src/rpg/cells.ts";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import type { RpgEvent } from "../../src/rpg/events.ts";
import { type HeroClass, newCampaign, type RpgSetup } from "../../src/rpg/setup.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { rules } from "./player.ts";

export interface Scene {
  class?: HeroClass;
  level: number;
  /** Of the campaign. */
  map: number;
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

function wayTo(scene: Scene, setup: RpgSetup): RpgCommand[] | null {
  const state = rules.create(setup);
  const bot = skilledBot();
  const commands: RpgCommand[] = [];
  while (rules.status(state) === "playing" && commands.length < 3000) {
    const view = rules.view(state);
    const travel = { type: "travel", cell: scene.seek ? view.map.cells.indexOf(LETTERS[scene.seek]) : -1 } as const;
    const command = view.phase === "map" && rules.apply(rules.clone(state), travel).ok ? travel : bot(view);
    const outcome = rules.apply(state, command);
    commands.push(command);
    if (outcome.ok && command.type !== "fly" && scene.until(rules.view(state), outcome.events)) return commands;
  }
  return null;
}

/** Gives the account a new hero, one command short of the scene. Gives that command, and the view that it is for. */
export async function stage(
  realm: Realm,
  accountId: string,
  scene: Scene,
): Promise<{ view: RpgView; command: RpgCommand }> {
  const { level, map, boon = 0, class: heroClass = "mage" } = scene;
  const play = localPlay({ realm, accountId });
  const progress = { ...newCampaign("normal"), map, coins: 40, boons: { health: Math.max(0, boon), power: boon } };
  const hero = { name: "Ilinca", class: heroClass, level, experience: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const setup: RpgSetup = { mode: "campaign", seed: String(seed), hero, campaign: progress };
    const commands = wayTo(scene, setup);
    if (!commands) continue;
    const { id: heroId } = await play.createHero({ name: hero.name, class: heroClass });
    const record = (await realm.store.get("hero", heroId))!;
    await realm.store.commit([
      update("hero", record, { level, campaign: { progress, seed: setup.seed, packId: null } }),
    ]);
    const { gameId } = await play.startMap({ heroId, mode: "campaign" });
    const state = rules.create(setup);
    const command = commands.pop()!;
    for (const each of commands) rules.apply(state, each);
    const game = (await realm.store.get("game", gameId)) as MapRecord;
    const log = commands.map((each) => `${JSON.stringify(each)}\n`).join("");
    await realm.store.commit([update("game", game, { snapshot: rules.save(state), turn: commands.length, log })]);
    return { view: rules.view(state), command };
  }
  throw new Error(`No seed leads to ${scene.until}`);
}
