import { expect, test } from "vitest";
import { startPractice } from "../../src/play/presenters/practice.ts";
import type { RuleId } from "../../src/workshop/ids.ts";
import { SCENES, wholeGame } from "../../src/workshop/practice/scenes.ts";
import { BrokenRule, StudentRules } from "../../src/workshop/practice/student-rules.ts";
import { programOf } from "../../src/workshop/sandbox/runner.ts";
import { ANSWERS, filled } from "./answers.ts";
import { workshop } from "./support.ts";

const { runner } = workshop("javascript");

/** A rule's scene, on the right answer or on the given body. */
async function play(rule: RuleId, body?: string, scene = SCENES[rule][0]) {
  const code = filled(rule, "javascript", body ? [body, ""] : ANSWERS[rule].right);
  const student = new StudentRules(runner, { [rule]: programOf(code) });
  const practice: any = await startPractice(student, scene!, "step");
  return {
    ...practice,
    calls: () => student.log.map(({ call }) => `${JSON.stringify(call.returned.value)} ${call.verdict}`),
    east(steps: number) {
      for (let step = 0; step < steps; step++) practice.flight.press("east");
      return practice.flight.view;
    },
    act: (command) => practice.send({ turn: 0, command }),
  };
}

test("a lose that is never true flies through the eagle, and shows the call that differed", async () => {
  const wrong = await play("lose", "return false;");
  expect(wrong.east(6)).toMatchObject({ status: "playing", bird: { column: 7 } });
  expect(wrong.calls()).toEqual(["false wrong"]);
  const right = await play("lose");
  expect(right.east(6).status).toBe("lost");
  expect(right.calls()).toEqual(["true right"]);
});

test("moves that are only tried, to warn of danger, leave no call", async () => {
  const { flight, east, calls } = await play("lose");
  east(2);
  expect(flight.fatalMoves()).toContain("east");
  expect(calls()).toEqual([]);
});

test("each of the flight's other rules decides its scene", async () => {
  expect((await play("score", "return false;")).east(2).score).toBe(0);
  expect((await play("score")).east(2).seeds).toBe(2);
  const [withBonus, without] = [
    (await play("bonusPoints")).east(6),
    (await play("bonusPoints", "return false;")).east(6),
  ];
  expect(withBonus.score).toBeGreaterThan(without.score);
  expect((await play("win", "return false;")).east(3)).toMatchObject({ status: "playing", seedsLeft: 0 });
  expect((await play("win")).east(3).status).toBe("won");
});

test("the engine takes rules that are always true", async () => {
  expect((await play("lose", "return true;")).east(1)).toMatchObject({ status: "lost", cause: null });
  expect((await play("score", "return true;")).east(3)).toMatchObject({ score: 30, seeds: 2, power: null });
  expect((await play("win", "return true;", wholeGame("wings", "a"))).flight.hover()).toMatchObject([{ type: "won" }]);
});

test("a hidden hero goes by whatever introduce says", async () => {
  const { map } = await play("introduce", "return `Sir ` + player.level;", SCENES.introduce[1]);
  expect(map.view.hero).toMatchObject({ name: "Sir 3", hidden: false });
});

test.each([0, 1])("the hero of revival scene %i soon falls, and gets up as the student's rule says", async (index) => {
  const game = await play("revive", "return { ...player, health: 7.4, mana: null };", SCENES.revive[index]);
  let view = game.map.view;
  for (let turn = 0; turn < 3 && view.phase === "duel"; turn++) view = (await game.act({ type: "attack" })).view;
  expect(view.phase).toBe("fallen");
  expect((await game.act({ type: "revive" })).view.hero).toMatchObject({ health: 7, mana: null });
  expect(game.calls()).toEqual([expect.stringMatching(/7\.4.* wrong$/)]);
});

test("a spell is paid for by the student's rule, and only the cast is shown, not its previews", async () => {
  const game = await play("castSpell", "return [{ ...player, mana: 1 }, 5];");
  expect(game.calls()).toEqual([]);
  expect((await game.act({ type: "cast", element: "fire" })).view.hero.mana).toBe(1);
  expect(game.calls()).toHaveLength(1);
});

test("a rule that breaks in the middle of a game stops that turn, and the game goes on", async () => {
  const game = await play("revive", "return player.nothing.here;");
  let view = game.map.view;
  while (view.phase === "duel") view = (await game.act({ type: "attack" })).view;
  await expect(game.act({ type: "revive" })).rejects.toThrow(BrokenRule);
  expect((await game.act({ type: "decline" })).view.status).toBe("lost");
});
