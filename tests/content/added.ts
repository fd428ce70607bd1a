import type { ClassKind, Land } from "../../src/rpg/content.ts";

/** More techniques than the four that a built-in class can hold. */
const TUNES = ["Jig", "Reel", "Lament", "March", "Lullaby"];

export const BARD: ClassKind = {
  id: "bard",
  name: "Bard",
  about: "Knows a tune for everything.",
  icon: "lyre",
  hue: 320,
  immune: "ice",
  main: "charisma",
  health: 400,
  mana: 80,
  power: 40,
  attributes: { strength: 4, dexterity: 6, charisma: 9 },
  carry: 12,
  gift: { name: "Perfect pitch", about: "You deal 10% more.", modifiers: [{ stat: "dealt", percent: 10 }] },
  techniques: TUNES.map((name) => ({
    id: name.toLowerCase(),
    name,
    about: "A tune that hurts.",
    icon: "lyre",
    level: 1,
    starting: true,
    cooldown: 2,
    effects: [{ type: "damage", amount: 110 }],
  })),
};

const CELLS = { enemies: 3, shops: 2, events: 1, wells: 1, treasures: 0, shrines: 0, aeries: 0 };

/** It has no enemy, event or story of its own. */
export const DUNES: Land = {
  id: "dunes",
  name: "The Singing Dunes",
  about: "Sand that hums at dusk.",
  icon: "desert",
  hue: 38,
  opening: "The sand is humming.",
  closing: "The sand is still.",
  boss: "bell-hag",
  stages: [{ width: 9, height: 7, level: 1, menace: 60, experience: 100, ...CELLS, boss: true }],
};
