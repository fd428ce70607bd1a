import { describe, expect, test } from "vitest";
import { SIM_MODES } from "../../src/bots/plan.ts";
import { contentHash } from "../../src/replay/content-hash.ts";
import { readReplay } from "../../src/replay/read.ts";
import { rulesOf } from "../../src/replay/rules.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { book, kindOf, planFor, play, record } from "../bots/games.ts";
import { forge } from "./forge.ts";

const verify = (file: Uint8Array) => verifyReplay(readReplay(file).value!, book);

/** Mostly the quick bots, with enough of the skilled one to reach the late maps. */
const botFor = (index: number) => (index % 333 === 0 ? "skilled" : index % 47 === 0 ? "basic" : "random");

const tight = { label: "", choice: { type: "generated", width: 11, height: 11, eagles: 4, difficulty: 10 } } as const;

const PLANS = {
  classic: planFor("classic", { games: 1000, levels: [1, 1, 1, 9, 20], size: { width: 4, height: 4 } }),
  campaign: planFor("campaign", { games: 20, maxSteps: 1500 }),
  run: planFor("run", { games: 6, ladder: 15 }),
  // Most flights are short ones, in a new maze each.
  wings: planFor("wings", { games: 1000, mazes: [...planFor("wings").mazes, ...Array(140).fill(tight)] }),
};

describe.each(SIM_MODES)("%s", (mode) => {
  const plan = PLANS[mode];

  test(
    `${plan.games} recorded games verify, and a twin saved and restored at every step ends the same`,
    { tags: "slow" },
    async () => {
      const { game } = rulesOf(book, kindOf(mode));
      for (let index = 0; index < plan.games; index++) {
        const { parts, hash } = await play(plan, botFor(index), index);
        const recorded = record(mode, parts);
        expect(recorded.hash).toBe(hash);
        expect(verify(recorded.file), `game ${index}`).toMatchObject({ type: "verified", hash });

        let twin;
        for (const { setup, commands } of parts as any[]) {
          twin = game.create(setup);
          for (const command of commands) {
            twin = game.restore(JSON.parse(JSON.stringify(game.save(twin))));
            if (!game.apply(twin, command).ok) expect.unreachable(`The twin of game ${index} refused a command`);
          }
        }
        expect(game.hash(twin), `twin ${index}`).toBe(hash);
      }
    },
    600_000,
  );

  test("refused commands never make a replay diverge", async () => {
    const { parts } = await play(planFor(mode), "basic");
    const junk = [null, { type: "buy", slot: 99 }, { type: "run", ticks: 1e15 }, { type: "fly", moves: 3 }, "north"];
    const noisy = parts.map(({ setup, commands }) => ({
      setup,
      commands: commands.flatMap((each) => [...junk, each]),
    }));
    expect(record(mode, noisy)).toEqual(record(mode, parts));
  });
});

describe("a forged replay", async () => {
  const { parts } = await play(planFor("classic", { size: { width: 9, height: 9 } }), "basic");
  const { file } = record("classic", parts);

  test.each([
    ["a command that is refused", (frames) => (frames[3].command = { type: "buy", slot: 9 }), 3, "refused"],
    ["another state", (frames) => (frames[4].check = "00000000"), 4, "state"],
    ["a dropped step", (frames) => frames.splice(1, 1, { delta: frames[1].delta }), 1, expect.any(String)],
    ["an event that never happened", (frames) => (frames[2].events = [{ type: "map-won" }]), 2, "shown"],
    ["coins that were never there", (frames) => (frames[5].delta.hero = { coins: 9999 }), 5, "shown"],
    ["a scene slipped in", (frames) => frames.splice(2, 0, { delta: {} }), 2, "shown"],
    ["another seed", (frames) => (frames[0].setup.seed = "other"), 0, "state"],
    ["a set-up that makes no game", (frames) => (frames[0].setup.size = { width: 1e9, height: 1e9 }), 0, "refused"],
  ] as [string, (frames: any[]) => unknown, number, string][])(
    "with %s is caught at its step",
    (_, edit, step, difference) => {
      expect(verify(forge(file, (_header, frames) => edit(frames)))).toMatchObject({
        type: "step-differs",
        step,
        difference,
      });
    },
  );

  test("from other rules or other content says so", () => {
    expect(verify(forge(file, (header) => (header.rules = 0)))).toMatchObject({ type: "rules-differ", recorded: 0 });
    expect(verify(forge(file, (header) => (header.content = "x")))).toMatchObject({ type: "content-differs" });
  });
});

test("the content's hash leaves its texts out, and nothing else", () => {
  const edited = (edit: (content: any) => unknown) => {
    const content = structuredClone(book.rpgContent);
    edit(content);
    return contentHash("rpg", content);
  };
  const hash = contentHash("rpg", book.rpgContent);
  expect(edited((content) => Object.assign(content.enemies[0], { name: "Other", about: "Other" }))).toBe(hash);
  expect(edited((content) => (content.stories[0].text = "Other"))).toBe(hash);
  expect(edited((content) => content.enemies[0].health++)).not.toBe(hash);
  expect(edited((content) => content.stories.pop())).not.toBe(hash);
});
