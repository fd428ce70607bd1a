import type { Status } from "../../kernel/game.ts";
import { FieldError } from "../field-error.ts";
import type { ModeRules } from "../mode.ts";
import type { SimMode, SimPlan } from "../plan.ts";
import type { Encoded, Encoding } from "./encoding.ts";
import { rpgEncoding } from "./rpg.ts";
import { wingsEncoding } from "./wings.ts";

/** A step's reward is the change of the score over this, plus `OUTCOME_REWARD` for a win, or minus it for a loss. */
const POINTS_PER_REWARD = 10;
const OUTCOME_REWARD = 50;

export const encodingOf = (mode: SimMode): Encoding => (mode === "wings" ? wingsEncoding : rpgEncoding);

export interface EnvironmentSetup {
  plan: SimPlan;
  /** The rules of the plan with another seed. */
  rulesFor(seed: string): ModeRules;
  count: number;
  /** Whether a game that ends starts again at once. */
  restart: boolean;
  sight: number;
}

/** One game in progress. */
interface Episode {
  setup: unknown;
  state: unknown;
  actions: number;
  /** Of a campaign's earlier maps. */
  earlierScore: number;
  encoded: Encoded;
  isOver: boolean;
}

export interface Position {
  observations: number[][];
  masks: number[][];
}

export interface Stepped extends Position {
  rewards: number[];
  terminated: boolean[];
  truncated: boolean[];
  /** The games that ended on this step, each with its last observation. */
  ended: { index: number; status: Exclude<Status, "playing"> | "unfinished"; score: number; observation: number[] }[];
}

/** Many games of one plan, stepped together by numbered actions. */
export class Environment {
  readonly setup: EnvironmentSetup;
  readonly encoding: Encoding;
  #rules: ModeRules;
  #episodes: Episode[] = [];
  /** Games begun since the last seed. The nth is the nth game of `marcel sim` with that seed. */
  #begun = 0;

  constructor(setup: EnvironmentSetup, rules = setup.rulesFor(setup.plan.seed)) {
    this.setup = setup;
    this.encoding = encodingOf(setup.plan.mode);
    this.#rules = rules;
  }

  /** Starts every game anew: from a seed, or with the next games of the last one. */
  reset(seed?: string): Position {
    if (seed !== undefined) {
      this.#rules = this.setup.rulesFor(seed);
      this.#begun = 0;
    }
    this.#episodes = Array.from({ length: this.setup.count }, () => this.#begin());
    return this.#position();
  }

  /** One action for each game. One that is not legal changes nothing, and counts towards the step limit. */
  step(actions: unknown): Stepped {
    this.#check(actions);
    const stepped: Omit<Stepped, keyof Position> = { rewards: [], terminated: [], truncated: [], ended: [] };
    for (const [index, episode] of this.#episodes.entries()) {
      const reward = this.#play(episode, actions[index] as number);
      const status = this.#rules.game.status(episode.state);
      const steps = Math.max(episode.actions, this.encoding.ticks(episode.state));
      const truncated = status === "playing" && steps >= this.setup.plan.maxSteps;
      stepped.rewards.push(reward + (status === "playing" ? 0 : status === "won" ? OUTCOME_REWARD : -OUTCOME_REWARD));
      stepped.terminated.push(status !== "playing");
      stepped.truncated.push(truncated);
      if (status === "playing" && !truncated) continue;
      const score = episode.earlierScore + this.encoding.score(episode.state);
      const { observation } = episode.encoded;
      stepped.ended.push({ index, status: status === "playing" ? "unfinished" : status, score, observation });
      if (this.setup.restart) this.#episodes[index] = this.#begin();
      else episode.isOver = true;
    }
    return { ...this.#position(), ...stepped };
  }

  views(): unknown[] {
    return this.#episodes.map(({ state }) => this.#rules.game.view(state));
  }

  /** The same games, dice and all, which then go their own way. */
  clone(): Environment {
    const copy = new Environment(this.setup, this.#rules);
    copy.#episodes = this.#episodes.map((episode) => ({ ...episode, state: this.#rules.game.clone(episode.state) }));
    copy.#begun = this.#begun;
    return copy;
  }

  /** Before any game moves, so that a wrong message changes nothing. */
  #check(actions: unknown): asserts actions is number[] {
    const { count } = this.setup;
    const most = this.encoding.actions.length - 1;
    if (this.#episodes.length === 0) throw new FieldError("type", "must be reset before the first step");
    if (!Array.isArray(actions) || actions.length !== count) {
      throw new FieldError("actions", `must be a list with one action for each game, of which there are ${count}`);
    }
    for (const [index, action] of actions.entries()) {
      if (!Number.isInteger(action) || action < 0 || action > most) {
        throw new FieldError(`actions[${index}]`, `must be a whole number from 0 to ${most}`);
      }
      if (this.#episodes[index]?.isOver)
        throw new FieldError(`actions[${index}]`, "is for a game that is over: reset it");
    }
  }

  #begin(): Episode {
    const setup = this.#rules.setup(this.#begun++);
    const state = this.#rules.game.create(setup);
    const encoded = this.encoding.encode(state, this.setup.sight);
    return { setup, state, actions: 0, earlierScore: 0, encoded, isOver: false };
  }

  /** Gives the reward for the points gained. */
  #play(episode: Episode, action: number): number {
    const { game, next } = this.#rules;
    const command = episode.encoded.commands[action];
    episode.actions++;
    if (command === null) return 0;
    const before = this.encoding.score(episode.state);
    game.apply(episode.state, command);
    const after = this.encoding.score(episode.state);
    const setup = game.status(episode.state) === "playing" ? null : next(episode.setup, episode.state);
    if (setup !== null) {
      episode.earlierScore += after;
      episode.setup = setup;
      episode.state = game.create(setup);
    }
    episode.encoded = this.encoding.encode(episode.state, this.setup.sight);
    return (after - before) / POINTS_PER_REWARD;
  }

  #position(): Position {
    return {
      observations: this.#episodes.map(({ encoded }) => encoded.observation),
      masks: this.#episodes.map(({ encoded }) => encoded.commands.map((command) => (command === null ? 0 : 1))),
    };
  }
}
