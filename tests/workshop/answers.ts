// For each lesson: a right answer, and typical wrong ones with a part of the message that each should get.
import type { CodeLanguage, LessonId } from "../../src/workshop/ids.ts";
import { stubOf } from "../../src/workshop/stubs.ts";
import { english } from "../support/text.ts";

/** What takes the place of each marked gap of the stub, in order: in JavaScript, and in Python. */
type Filling = [javascript: string | string[], python: string | string[]];

export function filled(id: LessonId, language: CodeLanguage, filling: Filling): string {
  const parts = [filling[language === "python" ? 1 : 0]].flat();
  const [change, here] = [english.say("workshop.comment.change"), english.say("workshop.comment.here")];
  const gap = new RegExp(`^( +)(?://|#) (?:${change}\n.*|${here})$`, "gm");
  return stubOf(english, id, language).replace(gap, (_, indent) => parts.shift()!.replace(/^/gm, indent));
}

const toPython = (code: string) =>
  code
    .replaceAll("&&", "and")
    .replaceAll("||", "or")
    .replace(/!(?!=)/g, "not ");
const returns = (expression: string): Filling => [`return ${expression};`, `return ${toPython(expression)}`];
const edited = ([js, py]: Filling, [a, b]: string[], [c, d] = [a, b]): Filling => {
  const change = (parts, from, to) => {
    if (![parts].flat().join().includes(from)) throw new Error(`No ${from} to replace`);
    return [parts].flat().map((part) => part.replace(from, to));
  };
  return [change(js, a, b), change(py, c, d)];
};
const step = (direction: string) => `return {"type": "step", "direction": "${direction}"}`;
const both = (code: string): Filling => [code, code];

const revive: Filling = [
  "if (player.health > 0) return null;\nreturn { ...player, health: 100, mana: player.level >= 10 ? 100 : null };",
  'if player["health"] > 0:\n    return None\nreturn {**player, "health": 100, "mana": 100 if player["level"] >= 10 else None}',
];
const castSpell: Filling = [
  `if (player.mana === null) return [{ ...player, health: Math.max(0, player.health - manaCost) }, 0];
if (player.mana < manaCost) return [player, 0];
return [{ ...player, mana: player.mana - manaCost }, manaCost * 2];`,
  `if player["mana"] is None:
    return {**player, "health": max(0, player["health"] - manaCost)}, 0
if player["mana"] < manaCost:
    return player, 0
return {**player, "mana": player["mana"] - manaCost}, manaCost * 2`,
];
const corner: Filling = [`if (toTheEast == "%") ${step("south")};`, `if toTheEast == "%":\n    ${step("south")}`];
const trail: Filling = [
  `for (const direction of ["north", "east", "south", "west"]) {
  const place = ahead(view.bird, direction);
  if (view.rows[place.row][place.column] == ".") return { type: "step", direction };
}`,
  `for direction in ["north", "east", "south", "west"]:
    place = ahead(view["bird"], direction)
    if view["rows"][place["row"]][place["column"]] == ".":
        return {"type": "step", "direction": direction}`,
];
const nearest: Filling = [
  [
    "return Math.abs(one.column - other.column) + Math.abs(one.row - other.row);",
    "let best = seeds[0];\nfor (const seed of seeds) if (distance(seed, bird) < distance(best, bird)) best = seed;\nreturn best;",
  ],
  [
    'return abs(one["column"] - other["column"]) + abs(one["row"] - other["row"])',
    "best = seeds[0]\nfor seed in seeds:\n    if distance(seed, bird) < distance(best, bird):\n        best = seed\nreturn best",
  ],
];
const memory: Filling = [
  `const { bird } = view;
visits[bird.column + "," + bird.row] = visitsTo(bird) + 1;
for (const step of steps) if (visitsTo(ahead(bird, step.direction)) < visitsTo(ahead(bird, best.direction))) best = step;`,
  `bird = view["bird"]
visits[bird["column"], bird["row"]] = visitsTo(bird) + 1
for step in steps:
    if visitsTo(ahead(bird, step["direction"])) < visitsTo(ahead(bird, best["direction"])):
        best = step`,
];
const search: Filling = [
  "if (isOpen && !seen.has(cell)) {\n  seen.add(cell);\n  queue.push({ ...next, first: place.first ?? direction });\n}",
  'if isOpen and cell not in seen:\n    seen.add(cell)\n    queue.append({**beside, "first": place["first"] or direction})',
];
const dodge: Filling = [
  "return view.eagles.every((eagle) => Math.abs(eagle.column - place.column) + Math.abs(eagle.row - place.row) > 2);",
  'return all(abs(eagle["column"] - place["column"]) + abs(eagle["row"] - place["row"]) > 2 for eagle in view["eagles"])',
];
const duel: Filling = [
  `for (const command of legal) {
  if (command.type == "cast" && !view.duel.enemy.immune.includes(command.element)) return command;
}`,
  `for command in legal:
    if command["type"] == "cast" and command["element"] not in view["duel"]["enemy"]["immune"]:
        return command`,
];
const forecast: Filling = [
  [
    "if (view.hero.health == 0) return -1000;\nreturn view.duel ? view.hero.health - view.duel.enemy.health : 1000;",
    "total += worth(model.view(model.next(state, command)));",
  ],
  [
    'if view["hero"]["health"] == 0:\n    return -1000\nreturn view["hero"]["health"] - view["duel"]["enemy"]["health"] if view["duel"] else 1000',
    "total += worth(model.view(model.next(state, command)))",
  ],
];

export const ANSWERS: Record<LessonId, { right: Filling; wrong: [Filling, RegExp][] }> = {
  score: {
    right: returns("touchingPowerUp || touchingSeed"),
    wrong: [
      [returns("touchingPowerUp && touchingSeed"), /one of the two is enough/],
      [returns("touchingSeed"), /touchingPowerUp.{1,2}true.*should give true.*gave false/i],
      [returns('"true"'), /Line 2.*with no quotes/],
    ],
  },
  bonusPoints: {
    right: returns("powerUpActive && touchingEagle"),
    wrong: [
      [returns("powerUpActive || touchingEagle"), /needs both/],
      [returns("touchingEagle"), /needs both/],
      [returns("powerupActive && touchingEagle"), /Line 2.*powerupActive.*capital/],
    ],
  },
  lose: {
    right: returns("touchingEagle && !powerUpActive"),
    wrong: [
      [returns("touchingEagle"), /power-up protects/],
      [returns("touchingEagle && powerUpActive"), /nothing protects/],
      [["touchingEagle && !powerUpActive;", "touchingEagle and not powerUpActive"], /Line 1.*return/],
    ],
  },
  win: {
    right: returns("hasPickedUpAllSeeds && !(touchingEagle && !powerUpActive)"),
    wrong: [
      [returns("hasPickedUpAllSeeds"), /last seed does not save/],
      [returns("hasPickedUpAllSeeds && !touchingEagle"), /An eagle matters only/],
      [returns("hasPickedUpAllSeeds && !touchingEagle || powerUpActive"), /brackets/],
    ],
  },
  introduce: {
    right: [
      'return player.name ?? "Mighty Magician";',
      'return "Mighty Magician" if player["name"] is None else player["name"]',
    ],
    wrong: [
      [
        ['return player.name || "Mighty Magician";', 'return player["name"] or "Mighty Magician"'],
        /empty text is still/,
      ],
      [["return player.name;", 'return player["name"]'], /should give text/],
      [both('return "Ana"'), /Ștefan.*Read the name/],
    ],
  },
  revive: {
    right: revive,
    wrong: [
      [edited(revive, [">= 10", "> 10"]), /Level 10 itself/],
      [edited(revive, ["100 : null", "100 : 0"], ["else None", "else 0"]), /not an empty pool/],
      [
        edited(
          revive,
          ["...player,", "name: player.name, level: player.level,"],
          ["**player,", '"name": player["name"], "level": player["level"],'],
        ),
        /every other field/,
      ],
      [
        edited(
          revive,
          ["return { ...", "player.health = 100;\nreturn { ..."],
          ["return {**", 'player["health"] = 100\nreturn {**'],
        ),
        /changed the player/,
      ],
    ],
  },
  castSpell: {
    right: castSpell,
    wrong: [
      [edited(castSpell, ["< manaCost", "<= manaCost"]), /Look at mana: it should be 0.*Exactly enough/],
      [
        edited(castSpell, ["player.mana === null", "!player.mana"], ['player["mana"] is None', 'not player["mana"]']),
        /empty pool is still a pool/,
      ],
      [edited(castSpell, ["Math.max(0, ", "("], ["max(0, ", "("]), /stops at 0/],
      [edited(castSpell, ["[player, 0]", "player"], ["return player, 0", "return player"]), /Line \d.*two things/],
    ],
  },
  east: {
    right: both(step("east")),
    wrong: [
      [both(step("west")), /Line 2.*wall/],
      [both('return "east"'), /Line 2.*not a command/],
      [both(step("right")), /Line 2.*legal/],
    ],
  },
  corner: {
    right: corner,
    wrong: [
      [edited(corner, ["south", "north"]), /wall/],
      [edited(corner, ['toTheEast == "%"', "column == 5"]), /Game 2.*wall/],
      [edited(corner, ['== "%"', '= "%"']), /Line \d/],
    ],
  },
  trail: {
    right: trail,
    wrong: [
      [edited(trail, [', "west"', ""]), /ran out of steps.*stood still/],
      [edited(trail, ['== "."', '!= "%"']), /ran out of steps.*same few cells/],
      [
        edited(
          trail,
          ["[place.row][place.column]", "[place.column][place.row]"],
          ['[place["row"]][place["column"]]', '[place["column"]][place["row"]]'],
        ),
        /ran out of steps|wall|Line/,
      ],
    ],
  },
  nearest: {
    right: nearest,
    wrong: [
      [edited(nearest, [" < ", " > "]), /ran out of steps/],
      [
        edited(nearest, [" + Math.abs(one.row - other.row)", ""], [' + abs(one["row"] - other["row"])', ""]),
        /ran out of steps/,
      ],
      [
        edited(
          nearest,
          ["Math.abs(one.column - other.column) + ", ""],
          ['abs(one["column"] - other["column"]) + ', ""],
        ),
        /ran out of steps/,
      ],
      [edited(nearest, ["return best", "best"]), /Line \d+.*no value/],
      [edited(nearest, ["return Math", "Math"], ["return abs", "abs"]), /ran out of steps|no value/],
    ],
  },
  memory: {
    right: memory,
    wrong: [
      [edited(memory, [" + 1", ""]), /same few cells/],
      [edited(memory, [" < ", " > "]), /same few cells/],
      [edited(memory, ["visitsTo(bird) + 1", "1"]), /ran out of steps/],
    ],
  },
  search: {
    right: search,
    wrong: [
      [
        edited(search, ["place.first ?? direction", "direction"], ['place["first"] or direction', "direction"]),
        /wall|ran out of steps/,
      ],
      [edited(search, ["isOpen && ", ""], ["isOpen and ", ""]), /Line \d+.*(no value|wall)/],
      [edited(search, ["queue.push", "queue.append"], ["queue.append", "queue.push"]), /Line \d+.*(append|push)/],
    ],
  },
  dodge: {
    right: dodge,
    wrong: [
      [edited(dodge, ["> 2", "> 0"]), /caught the bird/],
      [edited(dodge, ["> 2", "< 2"]), /caught the bird|ran out of steps/],
      [
        edited(dodge, ["view.eagles", "view.eagle"], ['view["eagles"]', 'view["eagle"]']),
        /Line \d+.*(no value|not there)/,
      ],
    ],
  },
  duel: {
    right: duel,
    wrong: [
      [edited(duel, ["!view", "view"], ["not in", "in"]), /hero fell/],
      [both('return {"type": "cast", "element": "fire"}'), /legal|hero fell/],
      [both('return {"type": "cast", "element": "water"}'), /Line \d+.*legal/],
    ],
  },
  forecast: {
    right: forecast,
    wrong: [
      [edited(forecast, ["total +=", "total -="]), /hero fell/],
      [edited(forecast, ["model.next(state, command)", "state"]), /hero fell/],
      [edited(forecast, ["view.duel ?", "true ?"], ['if view["duel"]', "if True"]), /Line \d+.*no value/],
    ],
  },
};
