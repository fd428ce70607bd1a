import type { BotId } from "../ids.ts";

// `{{name}}` stands for the comment "workshop.comment.name", in the student's language.

const CONNECT = `
// {{connect}}
export default (tools) => ({ view, legal }) => bot(view, legal, tools);
`;

const AHEAD = `const WAYS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

// {{ahead}}
function ahead(place, direction) {
  const [across, down] = WAYS[direction];
  return { column: place.column + across, row: place.row + down };
}
`;

const ONWARD = `// {{onward}}
function onward(legal) {
  return legal.find((command) => command.direction === "east") ?? legal[0];
}
`;

const search = (
  enqueue: string,
  isOpen = 'view.rows[next.row][next.column] !== "%"',
): string => `function bot(view, legal) {
  const queue = [{ column: view.bird.column, row: view.bird.row, first: null }];
  const seen = new Set([view.bird.cell]);
  while (queue.length > 0) {
    const place = queue.shift();
    if (place.first && view.rows[place.row][place.column] === ".") {
      return { type: "step", direction: place.first, marks: [...seen] };
    }
    for (const direction of Object.keys(WAYS)) {
      const next = ahead(place, direction);
      const cell = next.row * view.maze.width + next.column;
      const isOpen = ${isOpen};
${enqueue}
    }
  }
  return { type: "wait" };
}
`;

const ENQUEUE = `      if (isOpen && !seen.has(cell)) {
        seen.add(cell);
        queue.push({ ...next, first: place.first ?? direction });
      }`;

export const JAVASCRIPT_BOTS: Record<BotId, string> = {
  east: `function bot(view, legal) {
  // {{change}}
  return { type: "wait" };
}
${CONNECT}`,

  corner: `function bot(view, legal) {
  const { column, row } = view.bird;
  const toTheEast = view.rows[row][column + 1];
  console.log(toTheEast);
  // {{here}}
  return { type: "step", direction: "east" };
}
${CONNECT}`,

  trail: `${AHEAD}
function bot(view, legal) {
  // {{here}}
  return { type: "wait" };
}
${CONNECT}`,

  nearest: `function distance(one, other) {
  // {{change}}
  return 0;
}

function nearest(seeds, bird) {
  // {{change}}
  return seeds[0];
}

function bot(view, legal) {
  const seeds = [];
  for (let row = 0; row < view.maze.height; row++) {
    for (let column = 0; column < view.maze.width; column++) {
      if (view.rows[row][column] === ".") seeds.push({ column, row });
    }
  }
  const goal = nearest(seeds, view.bird);
  let direction = goal.row < view.bird.row ? "north" : "south";
  if (goal.column < view.bird.column) direction = "west";
  if (goal.column > view.bird.column) direction = "east";
  return { type: "step", direction, marks: [goal.row * view.maze.width + goal.column] };
}
${CONNECT}`,

  memory: `${AHEAD}
let visits = {};

// {{start}}
function start() {
  visits = {};
}

function visitsTo(place) {
  return visits[place.column + "," + place.row] ?? 0;
}

function bot(view, legal) {
  const steps = legal.filter((command) => command.type === "step");
  let best = steps[0];
  // {{here}}
  return best;
}

// {{connect}}
export default (tools) => {
  start();
  return ({ view, legal }) => bot(view, legal, tools);
};
`,

  search: `${AHEAD}\n${search("      // {{here}}")}${CONNECT}`,

  dodge: `${AHEAD}
function isSafe(place, view) {
  // {{change}}
  return true;
}

${search(ENQUEUE, 'view.rows[next.row][next.column] !== "%" && isSafe(next, view)')}${CONNECT}`,

  duel: `${ONWARD}
function bot(view, legal) {
  if (!view.duel) return onward(legal);
  console.log(view.duel.enemy.immune, view.hero.mana);
  // {{here}}
  return { type: "attack" };
}
${CONNECT}`,

  forecast: `${ONWARD}
function worth(view) {
  // {{change}}
  return 0;
}

function forecast(view, command, model) {
  let total = 0;
  for (let sample = 0; sample < 10; sample++) {
    const state = model.fromView(view, sample);
    // {{here}}
  }
  return total;
}

function bot(view, legal, tools) {
  if (!view.duel) return onward(legal);
  const scores = legal.map((command) => forecast(view, command, tools.model));
  return { ...legal[scores.indexOf(Math.max(...scores))], note: scores.join(" ") };
}
${CONNECT}`,
};
