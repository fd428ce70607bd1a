import type { Mark } from "./annotation.ts";

export type Status = "playing" | "won" | "lost";

/** What a command did. A refusal changed nothing, the dice included. */
export type Outcome<Event, Refusal> = { ok: true; events: Event[] } | { ok: false; refusal: Refusal };

/** A state as plain JSON, with the version of its format. */
export interface Snapshot {
  version: number;
  state: unknown;
}

/** The rules of a game, bound to their content. */
export interface Game<Setup, State, Command, Event, View, Refusal> {
  /** The edition of the content. It rises whenever the same commands could end differently. */
  readonly rulesVersion: number;
  create(setup: Setup): State;
  legal(state: State): Command[];
  /** Changes the state in place. Any malformed command is refused, never thrown on. */
  apply(state: State, command: Command): Outcome<Event, Refusal>;
  /** All that a player may know. Later commands leave a returned view as it is. */
  view(state: State): View;
  status(state: State): Status;
  clone(state: State): State;
  hash(state: State): string;
  save(state: State): Snapshot;
  /** Opens a snapshot of this or an earlier version, and throws `UnreadableSnapshot` on any other. */
  restore(snapshot: Snapshot): State;
}

export class UnreadableSnapshot extends Error {
  readonly reason: "newer" | "damaged";

  constructor(reason: "newer" | "damaged") {
    super(reason === "newer" ? "The save comes from a newer version" : "The save is damaged");
    this.reason = reason;
  }
}

/** The real rules, for looking ahead. It is built from a view alone, so it knows no more than the player does. */
export interface Model<View, State, Command> {
  /** A game that looks like the view. Its dice and fog are drawn from `sample`, which is any whole number. */
  fromView(view: View, sample: number): State;
  legal(state: State): Command[];
  /** The state after a command. The one given stays as it is. A refused command throws a `RangeError`. */
  next(state: State, command: Command): State;
  view(state: State): View;
  status(state: State): Status;
}

export interface BotTools<View, Command> {
  /** A whole number from 0 up to, and not including, `below`. */
  random: (below: number) => number;
  model: Model<View, unknown, Command>;
}

/** A command, with a note and marked cells for the replay. A mark may be just the cell's number. */
export type Annotated<Command> = Command & { note?: string; marks?: readonly (number | Mark)[] };

/** Called once per game. What it returns is asked each turn, or once per tile in flight. */
export type ModelBot<View, Command> = (
  tools: BotTools<View, Command>,
) => (turn: { view: View; legal: Command[] }) => Annotated<Command>;

/** A bot that needs only dice, so that it can be called as in release 1.0. */
export type Bot<View, Command> = (tools: { random: (below: number) => number }) => ReturnType<ModelBot<View, Command>>;
