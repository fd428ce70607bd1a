import { type Snapshot, UnreadableSnapshot } from "../../kernel/game.ts";
import type { Backend } from "./backend.ts";
import { whyMissing } from "./damage/missing.ts";
import type { GameRecord } from "./records.ts";
import { Refused } from "./refused.ts";
import type { Reader } from "./store.ts";

export async function gameInSlot(store: Reader, slot: string): Promise<GameRecord | null> {
  return (await store.find("game", { where: { slot } }))[0] ?? null;
}

/** Another player's game looks just like one that does not exist. */
export async function ownGame<Kind extends GameRecord["kind"]>(
  backend: Backend,
  accountId: string,
  gameId: string,
  kind: Kind,
): Promise<Extract<GameRecord, { kind: Kind }>> {
  const game = await backend.store.get("game", gameId);
  if (game?.accountId !== accountId || game.kind !== kind) {
    throw await whyMissing(backend.store, "game", { id: gameId, accountId }, "play.game.missing");
  }
  return game as Extract<GameRecord, { kind: Kind }>;
}

export function restoreState<State>(rules: { restore(snapshot: Snapshot): State }, game: GameRecord): State {
  try {
    return rules.restore(game.snapshot);
  } catch (error) {
    if (error instanceof UnreadableSnapshot) throw new Refused("invalid", `play.save.${error.reason}`);
    throw error;
  }
}

// The log is rewritten with every save, so a game that goes on for ever gives up its replay.
const LONGEST_LOG = 2_000_000;

/** The commonest commands take one letter, which is most of what a move costs to save. Stored, so only add to these. */
const SHORTHAND: Record<string, object> = {
  n: { type: "move", direction: "north" },
  e: { type: "move", direction: "east" },
  s: { type: "move", direction: "south" },
  w: { type: "move", direction: "west" },
  x: { type: "explore" },
  a: { type: "attack" },
  g: { type: "guard" },
  l: { type: "leave" },
  F: { type: "cast", element: "fire" },
  I: { type: "cast", element: "ice" },
  E: { type: "cast", element: "earth" },
};
const LETTERS = new Map(Object.entries(SHORTHAND).map(([letter, command]) => [JSON.stringify(command), letter]));

export function logged(log: string, commands: readonly unknown[]): string {
  if (typeof log !== "string" || log.length > LONGEST_LOG) return "-\n";
  return (
    log +
    commands
      .map((command) => JSON.stringify(command))
      .map((json) => LETTERS.get(json) ?? `${json}\n`)
      .join("")
  );
}

/** Throws on a damaged log. */
export function commandsIn<Command>(log: string): Command[] {
  return (log.match(/\{[^\n]*|[^\n]/g) ?? []).map((entry) => SHORTHAND[entry] ?? JSON.parse(entry));
}
