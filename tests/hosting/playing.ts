import { expect } from "vitest";
import type { GameService } from "../../src/play/service/api.ts";
import type { Flight, OpenMap } from "../../src/play/service/shapes.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import type { WingsCommand } from "../../src/wings/commands.ts";
import { wingsGame } from "../../src/wings/game.ts";

export const PATIENTLY = { timeout: 60_000, interval: 20 };

/** A corridor to walk up and down, on which every move is played and nothing else happens. */
export async function corridor(service: GameService): Promise<OpenMap> {
  const hero = await service.createHero({ name: "Ana", class: "warrior" });
  return service.startMap({ heroId: hero.id, mode: "classic", map: ["PNNF"] });
}

export const pace = (turn: number) => ({ type: "move", direction: turn % 2 === 0 ? "east" : "west" }) as const;

/** Plays up to `turns` of whatever comes first, and gives up if the map has not ended by then. */
export async function playOut(service: GameService, { gameId, turn, view }: OpenMap, turns = 0): Promise<OpenMap> {
  for (let left = turns; ; left--) {
    const open = view.options.filter(({ refusal }) => !refusal).map(({ command }) => command);
    const liked = ["attack", "explore", "leave"].map((type) => open.find((each) => each.type === type)).find(Boolean);
    const command = left > 0 ? (liked ?? open[left % open.length]!) : ({ type: "surrender" } as const);
    const answer = await service.send({ gameId, turn, command });
    if (answer.type !== "played") continue;
    if (answer.ended) return answer.ended;
    ({ turn, view } = answer);
  }
}

/** Flies with a bot, or else waits to be caught, and gives the commands with the score that they earn. */
export function fly({ snapshot }: Flight, bot?: (turn: any) => WingsCommand) {
  const wings = wingsGame(wingsContent);
  const state = wings.restore(snapshot);
  const commands: WingsCommand[] = [];
  while (wings.status(state) === "playing") {
    const command = bot?.({ view: wings.view(state), legal: wings.legal(state) }) ?? { type: "wait" };
    expect(wings.apply(state, command).ok).toBe(true);
    commands.push(command);
  }
  return { commands, score: wings.view(state).score, status: wings.status(state) };
}

export const refusal = (key: string) => expect.objectContaining({ key });
