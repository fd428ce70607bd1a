import fc from "fast-check";
import { expect, it } from "vitest";
import {
  ACTIONS,
  actionFor,
  keysFor,
  type Rebound,
  rebind,
  SCENES,
  type Scene,
} from "../../src/play/presenters/keymap.ts";

function expectEveryActionReachable(rebound: Rebound) {
  for (const [scene, actions] of Object.entries(SCENES)) {
    for (const action of actions) {
      expect(keysFor(action, rebound)).not.toEqual([]);
      for (const key of keysFor(action, rebound)) expect(actionFor(scene as Scene, key, rebound)).toBe(action);
    }
  }
}

it("leaves every action a key of its own, however keys are rebound", () => {
  expectEveryActionReachable({});
  const binding = fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(..."aqrpxz1ș", "Escape", "ArrowUp"));
  fc.assert(
    fc.property(fc.array(binding), (bindings) => {
      expectEveryActionReachable(bindings.reduce((keys, [action, key]) => rebind(keys, action, key), {}));
    }),
    { numRuns: 50 },
  );
});

it.each([
  ["Russian", "цфыв"],
  ["Russian capitals", "ЦФЫВ"],
  ["Bengali InScript", "ৈোে্"],
])("moves with the WASD keys of a %s keyboard", (_layout, keys) => {
  expect([...keys].map((key) => actionFor("map", key, {}))).toEqual(["north", "west", "south", "east"]);
});

it("takes the unshifted digits of AZERTY, and Bengali digits", () => {
  for (const keys of ["&é\"'", "১২৩৪"]) {
    expect([...keys].map((key) => actionFor("duel", key, {}))).toEqual(["choice1", "choice2", "choice3", "choice4"]);
  }
});

it("falls back on a key's position", () => {
  expect(actionFor("duel", "ა", {}, "a")).toBe("attack");
  expect(actionFor("duel", "ა", {})).toBeNull();
});

it("leaves a player the key that they bound before a newer action had it", () => {
  const rebound = { help: ["c"] };
  expect(actionFor("map", "c", rebound)).toBe("help");
  expect(actionFor("map", keysFor("build", rebound)[0]!, rebound)).toBe("build");
});
