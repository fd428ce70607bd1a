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
  /** Rises whenever the same commands could end differently. */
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

/** Called once per game. What it returns is asked each turn, or once per tile in flight. */
export type Bot<View, Command> = (tools: {
  random: (below: number) => number;
}) => (turn: { view: View; legal: Command[] }) => Command;
