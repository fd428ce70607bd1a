import { describe, expect, test } from "vitest";
import { encodingOf } from "../../src/bots/env/environment.ts";
import { modeRulesFor } from "../../src/bots/mode.ts";
import { ModelSession } from "../../src/bots/model/requests.ts";
import { SIM_MODES } from "../../src/bots/plan.ts";
import { botTools } from "../../src/bots/tools.ts";
import { EnvServer } from "../../src/cli/env/server.ts";
import { english } from "../support/text.ts";
import { scene } from "../wings/scene.ts";
import { book, planFor, play } from "./games.ts";

function connect() {
  const server = new EnvServer({ text: english, dataDir: "nowhere", databaseUrl: null } as any);
  return async (message): Promise<any> =>
    JSON.parse(JSON.stringify(await server.answer(typeof message === "string" ? message : JSON.stringify(message))));
}

test("actions and features keep their numbers, which trained agents rely on", async () => {
  const lines = (["wings", "campaign"] as const).flatMap((mode) => {
    const { actions, features } = encodingOf(mode);
    const names = { action: actions, feature: features.map(([name]) => name) };
    return Object.entries(names).flatMap(([kind, list]) => list.map((name, at) => `${mode} ${kind} ${at} ${name}\n`));
  });
  await expect(lines.join("")).toMatchFileSnapshot("../fixtures/surface/env.txt");
});

describe.each(SIM_MODES)("in %s", (mode) => {
  test("every legal command has exactly one action, and every number is within its bounds", () => {
    const { game, model, setup, next, bot } = modeRulesFor(planFor(mode, { difficulty: "easy" }), book) as any;
    const { encode, features, actions } = encodingOf(mode);
    const tools = botTools("numbers", model);
    const choose = bot("basic")(tools);
    let [played, now] = [0, setup(0)];
    let state = game.create(now);
    for (let step = 0; step < 1500; step++) {
      const [{ observation, commands }, legal] = [encode(state, 0), game.legal(state)];
      const asText = (list) => list.filter(Boolean).map((command) => JSON.stringify(command));
      expect([commands.length, asText(commands).sort()]).toEqual([actions.length, asText(legal).sort()]);
      const wrong = features.filter(([, most], at) => !(observation[at] >= 0 && observation[at] <= most));
      expect([observation.length, wrong]).toEqual([features.length, []]);
      if (legal.length === 0) {
        now = next(now, state) ?? setup(++played);
        state = game.create(now);
      } else
        game.apply(state, step % 3 ? choose({ view: game.view(state), legal }) : legal[tools.random(legal.length)]);
    }
  });

  test("a seed gives the first game of marcel sim with that seed", async () => {
    const ask = connect();
    const { env } = await ask({ type: "make", game: mode });
    const { views } = await ask({ type: "reset", env, seed: "test", views: true });
    const { view } = await play(planFor(mode, { maxSteps: 0 }), "random");
    expect(views).toEqual([JSON.parse(JSON.stringify(view))]);
  });
});

test("a flight's observation gives the way to the nearest seed, and the steps to an eagle by each way", () => {
  const { state } = scene(`
    %%%%%%%
    %G_P_.%
    %_%%%_%
    %____G%
    %%%%%%%`);
  const { encode, features } = encodingOf("wings");
  const { observation } = encode(state, 1);
  const named = Object.fromEntries(features.map(([name], at) => [name, observation[at]]).filter(([, value]) => value));
  expect(named).toEqual({
    seed_east: 1,
    seed_distance: 2,
    eagle_east: 4,
    eagle_west: 2,
    seeds_left: 1,
    column: 3,
    row: 1,
    heading: 3,
  });
  expect(observation.slice(features.length).join("")).toBe("111000111");
});

test("a loss ends a game and the step limit truncates one, and either starts the next", async () => {
  const ask = connect();
  const endOf = async (maxSteps: number) => {
    const { env } = await ask({ type: "make", game: "wings", maze: "four-sisters", restart: true, maxSteps });
    const first = await ask({ type: "reset", env, seed: 1 });
    for (;;) {
      const step = await ask({ type: "step", env, actions: [4] });
      if (step.ended.length === 0) continue;
      expect(step.observations).toEqual(first.observations);
      return [step.terminated, step.truncated, step.rewards, step.ended[0].status];
    }
  };
  expect(await endOf(100_000)).toEqual([[true], [false], [-50], "lost"]);
  expect(await endOf(30)).toEqual([[false], [true], [0], "unfinished"]);
});

test("an action that is not legal changes nothing, but counts towards the limit", async () => {
  const ask = connect();
  const { env, actions } = await ask({ type: "make", game: "classic", maxSteps: 2 });
  const { observations } = await ask({ type: "reset", env, seed: 1 });
  const attack = { type: "step", env, actions: [actions.indexOf("attack")] };
  expect(await ask(attack)).toMatchObject({ observations, rewards: [0], truncated: [false] });
  expect(await ask(attack)).toMatchObject({ observations, truncated: [true] });
  expect(await ask(attack)).toMatchObject({ type: "error", message: expect.stringContaining("reset it") });
});

test("a clone plays on as the original does, and a wrong message disturbs neither", async () => {
  const ask = connect();
  const { env } = await ask({ type: "make", game: "wings", count: 3, sight: 1, restart: true });
  await ask({ type: "reset", env, seed: 7 });
  const { env: twin } = await ask({ type: "clone", env });
  const wrong: [unknown, string][] = [
    ["{oops", "message"],
    [[], "type"],
    [{ type: "constructor" }, "type"],
    [{ type: "make" }, "game"],
    [{ type: "make", game: "wings", count: 5000 }, "count"],
    [{ type: "make", game: "wings", maze: "nowhere" }, "maze"],
    [{ type: "make", game: "wings", maze: "tests/samples/mazes/no-start.lay" }, "maze"],
    [{ type: "make", game: "wings", level: 3 }, "level"],
    [{ type: "make", game: "classic", size: "2x2" }, "size"],
    [{ type: "make", game: "classic", class: "bard" }, "class"],
    [{ type: "make", game: "run", edition: 1 }, "game"],
    [{ type: "step", env: 9, actions: [1, 1, 1] }, "env"],
    [{ type: "step", env, actions: [1, 1] }, "actions"],
    [{ type: "step", env, actions: [1, 1, 1.5] }, "actions[2]"],
    [{ type: "step", env, actions: [1, 1, 1], speed: 2 }, "speed"],
  ];
  for (const [message, field] of wrong) {
    expect(await ask(message)).toEqual({ type: "error", field, message: expect.stringContaining(field) });
  }
  for (let step = 0; step < 200; step++) {
    const actions = [step % 5, step % 4, 3];
    expect(await ask({ type: "step", env, actions })).toEqual(await ask({ type: "step", env: twin, actions }));
  }
  await ask({ type: "close", env });
  expect([(await ask({ type: "view", env })).field, (await ask({ type: "view", env: twin })).views.length]).toEqual([
    "env",
    3,
  ]);
});

test("a program's batch for the model names each wrong field, and carries out the rest", () => {
  const { game, model, setup } = modeRulesFor(planFor("wings"), book);
  const session = new ModelSession(model, encodingOf("wings"), game.view(game.create(setup(0))));
  const ask = (requests) => JSON.parse(JSON.stringify(session.answer({ requests })));
  const { results } = ask([
    { op: "fromView", sample: 3 },
    { op: "next", state: 0, command: { type: "dance" } },
    { op: "next", state: 0, command: { type: "wait" } },
    { op: "view", state: 1 },
    { op: "view", state: 2 },
    { op: "fromView", sample: "three" },
    { op: "peek" },
    null,
  ]);
  expect(results.map(({ error, state, view }) => error?.field ?? state ?? view.tick > 0)).toEqual([
    ...[0, "requests[1].command", 2, "requests[3].state", true],
    ...["requests[5].sample", "requests[6].op", "requests[7].op"],
  ]);
  expect(ask("all").error.field).toBe("requests");
});
