import { builtInModel } from "../../src/bots/model/built-in.ts";
import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { botTools } from "../../src/bots/tools.ts";
import { NEWEST_EDITION } from "../../src/editions/editions.ts";
import type { GameService } from "../../src/play/service/api.ts";
import type { Backend } from "../../src/play/service/backend.ts";
import { beginMap } from "../../src/play/service/begin.ts";
import { localService } from "../../src/play/service/local.ts";
import { runSlot } from "../../src/play/service/runs/under-way.ts";
import type { OpenMap } from "../../src/play/service/shapes.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import type { RpgContent } from "../../src/rpg/content.ts";
import type { RpgGame, RpgState } from "../../src/rpg/game.ts";
import { runSetup } from "../../src/rpg/runs/setup.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { withTrialEdition } from "../support/editions.ts";

/** Content whose runs anyone wins, or nobody does, so that a test of what follows does not rest on the balance. */
export function withRunMenace(content: RpgContent, menace: number): RpgContent {
  const run = content.run!;
  return { ...content, run: { ...run, stages: run.stages.map((stage) => ({ ...stage, menace })) } };
}

export const gentle = (content: RpgContent): RpgContent => withRunMenace(content, 10);

/** The `basic` bot, as a function from a view to a command. */
export function basicPlayer(): (view: RpgView) => any {
  const bot = rpgBots.basic(botTools("runs", builtInModel()) as any);
  return (view) => bot({ view, legal: view.options.flatMap(({ command, refusal }) => (refusal ? [] : command)) });
}

export function playMap(game: RpgGame, state: RpgState, stop = (_view: RpgView) => false): RpgView {
  const play = basicPlayer();
  let view = game.view(state);
  for (; view.status === "playing" && !stop(view); view = game.view(state)) game.apply(state, play(view));
  return view;
}

/** A backend in which runs are as hard as `menace` says, and a registered player in it. */
export async function runner(menace = 10, fields: Partial<Backend> = {}) {
  const editions = withTrialEdition((edition) => Object.assign(edition.rpg, withRunMenace(edition.rpg, menace)));
  const backend = testBackend({ editions, ...fields });
  async function player(login: string) {
    const service = visitor(backend);
    await service.register({ login, password: "acorn-path" });
    return service;
  }
  return { backend, player, service: await player("ana") };
}

/** Plays a map through the service, until it ends or `stop` holds. */
export async function playOn(
  service: GameService,
  map: OpenMap,
  stop = (_view: RpgView) => false,
  play = basicPlayer(),
) {
  let { turn, view } = map;
  while (view.status === "playing" && !stop(view)) {
    const answer = await service.send({ gameId: map.gameId, turn, command: play(view) });
    if (answer.type !== "played") throw new Error(JSON.stringify(answer));
    if (answer.ended) return answer.ended;
    ({ turn, view } = answer);
  }
  return { ...map, turn, view };
}

/** Plays a run to its end, and gives its last map. */
export async function playRun(service: GameService, first: OpenMap, play = basicPlayer()): Promise<OpenMap> {
  let map = await playOn(service, first, undefined, play);
  while (!map.aftermath?.report) {
    map = await playOn(service, await service.continueRun({ gameId: map.gameId }), undefined, play);
  }
  return map;
}

/** Leaves a strong hero's run open just after the boss, and gives the command that wins it. */
export async function stageWonRun(backend: Backend, accountId: string, heroClass = "rogue") {
  const service = localService({ backend, accountId });
  const setup = runSetup(rpgContent, { class: heroClass, seed: "k7m2xq9a" });
  setup.campaign!.boons = { health: 400, power: 400 };
  setup.campaign!.relics = ["whetstone", "viper-fang", "black-lotus"];
  const game = { accountId, slot: runSlot(accountId), purpose: "own", edition: NEWEST_EDITION } as const;
  let map = await beginMap(backend, { ...game, setup });
  const isPastBoss = ({ journey, phase, enemies }: RpgView) =>
    journey?.map === 3 && phase === "map" && enemies.every(({ rank }) => rank !== "boss");
  for (map = await playOn(service, map, isPastBoss); !isPastBoss(map.view); ) {
    map = await playOn(service, await service.continueRun({ gameId: map.gameId }), isPastBoss);
  }
  return { map, command: { type: "travel", cell: map.view.map.cells.indexOf("F") } as const };
}
