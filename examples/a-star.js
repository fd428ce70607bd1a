// A* to one seed after another. Try it with: marcel sim wings --maze kitchen-garden --bot examples/a-star.js --watch
// The blue cells are those that it had to look at. Make `estimate` give 0, and see how many more there are.
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** The steps between two cells if there were no walls. It never overestimates, so A* finds a shortest way. */
function estimate({ width, height }, from, to) {
  const across = Math.abs((from % width) - (to % width));
  const down = Math.abs(Math.floor(from / width) - Math.floor(to / width));
  // A tunnel may join the two sides.
  return Math.min(across, width - across) + Math.min(down, height - down);
}

/** Unlike breadth-first search, it can weigh cells: one near an eagle costs many steps. */
function costOf({ maze, eagles, power }, cell) {
  const gaps = power ? [] : eagles.map((eagle) => estimate(maze, cell, eagle.cell));
  return 1 + 20 * Math.max(0, 3 - Math.min(3, ...gaps));
}

function search(view, tiles, goal) {
  const { width, height } = view.maze;
  const open = [{ cell: view.bird.cell, cost: 0, guess: 0, first: null }];
  const closed = new Set();
  while (open.length > 0) {
    // A heap would be faster in a large maze.
    const { cell, cost, first } = open.sort((one, other) => other.guess - one.guess).pop();
    if (cell === goal) return { first, cost, closed };
    if (closed.has(cell)) continue;
    closed.add(cell);
    for (const [direction, [across, down]] of Object.entries(STEPS)) {
      const next = ((Math.floor(cell / width) + down + height) % height) * width + ((cell + across + width) % width);
      if (tiles[next] === "%" || closed.has(next)) continue;
      const total = cost + costOf(view, next);
      open.push({ cell: next, cost: total, guess: total + estimate(view.maze, next, goal), first: first ?? direction });
    }
  }
}

export default () => {
  let goal = -1;
  return ({ view }) => {
    const tiles = view.rows.join("");
    if (tiles[goal] !== "." || costOf(view, goal) > 1) {
      const seeds = [...tiles].flatMap((tile, cell) => (tile === "." ? [cell] : []));
      const price = (seed) => estimate(view.maze, view.bird.cell, seed) + costOf(view, seed);
      goal = seeds.reduce((best, seed) => (price(seed) < price(best) ? seed : best));
    }
    const { first, cost, closed } = search(view, tiles, goal);
    const marks = [...[...closed].map((cell) => ({ cell, colour: "blue" })), { cell: goal, colour: "green" }];
    return { type: "step", direction: first, note: `Cost ${cost}, after looking at ${closed.size} cells`, marks };
  };
};
