import type { CodeLanguage, LessonId } from "./ids.ts";

/** Code that shows each lesson's idea on another problem. */
export const EXAMPLES: Record<LessonId, Record<CodeLanguage, string>> = {
  score: { javascript: "return isSaturday || isSunday;", python: "return isSaturday or isSunday" },
  bonusPoints: { javascript: "return hasKey && isAtDoor;", python: "return hasKey and isAtDoor" },
  lose: { javascript: "return isRaining && !hasUmbrella;", python: "return isRaining and not hasUmbrella" },
  win: {
    javascript: "const getsWet = isRaining && !hasUmbrella;\nreturn hasCake && !getsWet;",
    python: "getsWet = isRaining and not hasUmbrella\nreturn hasCake and not getsWet",
  },
  introduce: {
    javascript: 'if (cat.owner === null) {\n  return "A stray";\n}\nreturn cat.owner;',
    python: 'if cat["owner"] is None:\n    return "A stray"\nreturn cat["owner"]',
  },
  revive: {
    javascript: "const fed = { ...cat, hunger: 0 };\nif (cat.age >= 3) {\n  fed.naps = 2;\n}\nreturn fed;",
    python: 'fed = {**cat, "hunger": 0}\nif cat["age"] >= 3:\n    fed["naps"] = 2\nreturn fed',
  },
  castSpell: {
    javascript: "const left = Math.max(0, cat.fish - 3);\nreturn [{ ...cat, fish: left }, 3];",
    python: 'left = max(0, cat["fish"] - 3)\nreturn {**cat, "fish": left}, 3',
  },
  east: {
    javascript: 'return { type: "step", direction: "north" };',
    python: 'return {"type": "step", "direction": "north"}',
  },
  corner: {
    javascript: 'if (letter === "o") {\n  return { type: "wait" };\n}',
    python: 'if letter == "o":\n    return {"type": "wait"}',
  },
  trail: {
    javascript: 'for (const fruit of ["fig", "plum"]) {\n  console.log(fruit);\n}',
    python: 'for fruit in ["fig", "plum"]:\n    print(fruit)',
  },
  nearest: {
    javascript:
      "let best = sizes[0];\nfor (const size of sizes) {\n  if (Math.abs(size - 38) < Math.abs(best - 38)) {\n    best = size;\n  }\n}",
    python: "best = sizes[0]\nfor size in sizes:\n    if abs(size - 38) < abs(best - 38):\n        best = size",
  },
  memory: {
    javascript: 'visits[place.column + "," + place.row] = 1;',
    python: 'visits[place["column"], place["row"]] = 1',
  },
  search: {
    javascript: 'if (!seen.has(7)) {\n  seen.add(7);\n  queue.push({ ...next, first: "north" });\n}',
    python: 'if 7 not in seen:\n    seen.add(7)\n    queue.append({**beside, "first": "north"})',
  },
  dodge: {
    javascript: "for (const eagle of view.eagles) {\n  console.log(eagle.column, eagle.row);\n}",
    python: 'for eagle in view["eagles"]:\n    print(eagle["column"], eagle["row"])',
  },
  duel: {
    javascript: 'if (!basket.includes("fig")) {\n  console.log("No figs");\n}',
    python: 'if "fig" not in basket:\n    print("No figs")',
  },
  forecast: {
    javascript: 'const after = model.next(state, { type: "attack" });\nconsole.log(model.view(after).hero.health);',
    python: 'after = model.next(state, {"type": "attack"})\nprint(model.view(after)["hero"]["health"])',
  },
};
