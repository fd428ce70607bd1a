import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { below, openStream, seedKey } from "../../src/kernel/random.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { mapRows } from "../../src/rpg/cells.ts";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import type { RpgContent } from "../../src/rpg/content.ts";
import { indexContent } from "../../src/rpg/content-index.ts";
import type { RpgEvent } from "../../src/rpg/events.ts";
import { type RpgState, rpgGame } from "../../src/rpg/game.ts";
import { generateMap } from "../../src/rpg/map/generate.ts";
import { writtenLayout } from "../../src/rpg/map/open.ts";
import { type CampaignProgress, type HeroClass, newCampaign, type RpgSetup } from "../../src/rpg/setup.ts";
import { openWorld, startOn } from "../../src/rpg/start.ts";
import { firstEdition } from "../support/editions.ts";

/** For rules that every edition must keep. Only `create` and `restore` read the content: a state carries its own. */
export const game = rpgGame(rpgContent);
/** For tests that name entries or numbers of the content. */
export const firstGame = rpgGame(firstEdition.rpg);

interface Staging extends Partial<CampaignProgress> {
  mode?: "classic" | "campaign";
  seed?: string;
  class?: HeroClass;
  level?: number;
  experience?: number;
  /** On every cell that needs one. */
  enemy?: string;
  event?: string;
  content?: RpgContent;
}

export function setupOf(staging: Staging = {}): RpgSetup {
  const {
    mode = "campaign",
    seed = "scene",
    class: heroClass = "warrior",
    level = 1,
    experience = 0,
    ...rest
  } = staging;
  const { enemy: _enemy, event: _event, content: _content, ...progress } = rest;
  const hero = { name: null, class: heroClass, level, experience };
  return mode === "classic"
    ? { mode, seed, hero }
    : { mode, seed, hero, campaign: { ...newCampaign("normal"), ...progress } };
}

/** Reads "east", "cast fire", "technique cleave", "buy 0" and so on. */
export function commandOf(line: string): RpgCommand {
  const [type, word] = line.split(" ") as [string, string];
  if (["north", "east", "south", "west"].includes(type)) return { type: "move", direction: type } as RpgCommand;
  const field = {
    cast: "element",
    technique: "technique",
    drink: "potion",
    buy: "slot",
    choose: "index",
    travel: "cell",
  }[type];
  return (field ? { type, [field]: /^-?\d+$/.test(word) ? Number(word) : word } : { type }) as RpgCommand;
}

/** An enemy with round numbers and no trait: 100 health, and at level 1 a normal attack of 10. */
const DUMMY = {
  id: "dummy",
  name: "Dummy",
  about: "It is there to be hit.",
  icon: "target-dummy",
  land: "nowhere",
  health: 100,
  power: 100,
  immune: [],
  weak: [],
  specials: [
    { id: "heavy", name: "Heavy", cost: 10, effects: [{ type: "damage", amount: 300 }] },
    { id: "triple", name: "Triple", cost: 10, effects: [{ type: "damage", amount: 50, hits: 3 }] },
    {
      id: "sting",
      name: "Sting",
      cost: 10,
      effects: [
        { type: "damage", amount: 50 },
        { type: "status", status: "poison", amount: 30, on: "foe" },
      ],
    },
  ],
} satisfies RpgContent["enemies"][number];

/** Real content, but with round numbers and no luck in the campaign, so that retuning it breaks no scene. */
export const plainOf = (content: RpgContent): RpgContent => ({
  ...content,
  enemies: [...content.enemies, DUMMY],
  classes: content.classes.map((kind) => ({ ...kind, health: 100, power: 10 })),
  modes: content.modes.map((mode) =>
    mode.journey ? { ...mode, luck: 0, rest: 10, enemy: { ...mode.enemy, health: [100, 100], power: 10 } } : mode,
  ),
});

/** What a scene is played with, unless it gives other `content`, such as `plainOf(rpgContent)`. */
export const plainContent = plainOf(firstEdition.rpg);

export class Scene {
  readonly state: RpgState;

  constructor(state: RpgState) {
    this.state = state;
  }

  get view() {
    return game.view(this.state);
  }
  get hero() {
    return this.view.hero;
  }
  get enemy() {
    return this.view.duel!.enemy;
  }
  get map() {
    return mapRows(this.view.map).join(" ");
  }

  play(...lines: string[]): RpgEvent[] {
    return lines.flatMap((line) => {
      const outcome = game.apply(this.state, commandOf(line));
      if (!outcome.ok) throw new Error(`"${line}" was refused: ${JSON.stringify(outcome.refusal)}`);
      return outcome.events;
    });
  }

  /** Why the command is refused. It throws if the command is accepted, or changes anything. */
  refusal(line: string) {
    const before = game.hash(this.state);
    const outcome = game.apply(this.state, commandOf(line));
    if (outcome.ok || game.hash(this.state) !== before) throw new Error(`"${line}" changed the game`);
    return outcome.refusal;
  }

  option(line: string) {
    const wanted = JSON.stringify(commandOf(line));
    return this.view.options.find(({ command }) => JSON.stringify(command) === wanted)!;
  }

  /** `intent` is 0 for the normal attack, or a special from 1. */
  set({
    intent,
    enemyHealth,
    enemyMana,
    coins,
    ...body
  }: Partial<Record<"health" | "mana" | "coins" | "intent" | "enemyHealth" | "enemyMana", number>>) {
    const { map } = this.state;
    Object.assign(map.body, body);
    map.hero.coins = coins ?? map.hero.coins;
    if (map.duel) {
      map.duel.intent = intent ?? map.duel.intent;
      map.duel.enemy.health = enemyHealth ?? map.duel.enemy.health;
      map.duel.enemy.mana = enemyMana ?? map.duel.enemy.mana;
    }
    this.state.menu = null;
    return this;
  }

  /** One round against this move. Returns the health that each side lost. */
  round(line: string, intent = 0) {
    const { body, duel } = this.set({ intent }).state.map;
    const [hero, enemy] = [body.health, duel!.enemy.health];
    this.play(line);
    return { dealt: enemy - duel!.enemy.health, taken: hero - body.health };
  }

  /** Ends the duel with a win, and no harm done. */
  win(): RpgEvent[] {
    const events: RpgEvent[] = [];
    const { health } = this.hero;
    while (this.view.duel) events.push(...this.set({ health, enemyHealth: 1 }).play("attack"));
    return events;
  }

  fall(): RpgEvent[] {
    return this.set({ health: 1, enemyHealth: this.enemy.maxHealth, intent: 0 }).play("cast fire");
  }
}

/** A game on a map drawn as rows with spaces between them. */
export function scene(rows: string, staging: Staging = {}): Scene {
  const { content = plainContent, enemy = "dummy", event = "wishing-well" } = staging;
  const setup = setupOf(staging);
  if (setup.mode === "classic") return new Scene(game.create({ ...setup, map: rows.split(" ") }));
  const plan = writtenLayout(rows.split(" "));
  const dealt = Object.fromEntries(
    [...plan.layout.matchAll(/[EXBV]/g)].map((cell) => [cell.index, cell[0] === "V" ? event : enemy]),
  );
  const generated = {
    ...generateMap(content, content.modes.find((mode) => mode.journey)!, setup),
    ...plan,
    dealt,
    menace: 100,
    catchUp: 0,
    level: 1,
  };
  return new Scene(startOn(openWorld(indexContent(content), generated), setup));
}

/** A campaign duel in its first round. */
export function duel(staging: Staging = {}): Scene {
  const staged = scene("PEF", staging);
  staged.play("east");
  return staged;
}

export const statuses = (list: { id: string; amount: number }[]) =>
  Object.fromEntries(list.map(({ id, amount }) => [id, amount]));

/** Plays a bot, and stops before each command for the caller to look. */
export function* turnsOf(name: keyof typeof rpgBots, state: RpgState, seed = "bot", limit = 3000) {
  const dice = openStream(seedKey(seed), "bot");
  const decide = rpgBots[name]({ random: (count) => below(dice, count) });
  for (let step = 0; step < limit && game.status(state) === "playing"; step++) {
    const view = game.view(state);
    const command = decide({ view, legal: game.legal(state) });
    yield { view, command };
    const outcome = game.apply(state, command);
    if (!outcome.ok) throw new Error(`${name} was refused: ${JSON.stringify([command, outcome.refusal])}`);
  }
}

export function playOut(name: keyof typeof rpgBots, setup: RpgSetup, rules = game): RpgState {
  const state = rules.create(setup);
  for (const _ of turnsOf(name, state, setup.seed));
  return state;
}

export const seeds = (count: number): string[] => Array.from({ length: count }, (_, index) => `seed ${index}`);
