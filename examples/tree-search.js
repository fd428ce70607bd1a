// Depth-limited tree search in a maze, on the real rules: it sees where the eagles will be.
// Try it with: marcel sim wings --maze four-sisters --bot examples/tree-search.js --games 20
const DEPTH = 9;
const BACK = { north: "south", south: "north", east: "west", west: "east" };

/** The steps from each cell to the nearest seed. It leads the bird on when no seed is within the search's reach. */
function seedDistances({ rows, maze: { width } }) {
  const tiles = rows.join("");
  const distances = new Map([...tiles].flatMap((tile, cell) => (tile === "." ? [[cell, 0]] : [])));
  for (const [cell, distance] of distances) {
    for (const next of [cell - width, cell + 1, cell + width, cell - 1]) {
      if (tiles[next] && tiles[next] !== "%" && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** The best line that starts with `step`. A line never turns back, which keeps the tree narrow. */
function search(model, distances, state, score, step, depth) {
  const after = model.next(state, step);
  const view = model.view(after);
  const cells = [view.bird.cell];
  // Sooner is better for a win and for points, and later for a loss.
  if (view.status !== "playing") return { value: (view.status === "won" ? 1000 : -10_000) * (depth + 1), cells };
  const gain = Math.min(20, view.score - score) * depth - (distances.get(view.bird.cell) ?? 0);
  if (depth === 1) return { value: gain, cells };
  const steps = model.legal(after).filter(({ type }) => type === "step");
  const onward = steps.filter(({ direction }) => steps.length === 1 || direction !== BACK[step.direction]);
  const rest = bestOf(onward.map((next) => search(model, distances, after, view.score, next, depth - 1)));
  return { value: gain + rest.value, cells: [...cells, ...rest.cells] };
}

const bestOf = (lines) => lines.reduce((one, other) => (other.value > one.value ? other : one));

export default ({ random, model }) =>
  ({ view, legal }) => {
    // The model does not know the eagles' random turns, so each sample is one guess at them. Trust the gloomier.
    const guesses = [model.fromView(view, random(1_000_000)), model.fromView(view, random(1_000_000))];
    const distances = seedDistances(view);
    const lines = legal
      .filter(({ type }) => type === "step")
      .map((step) => {
        const [one, other] = guesses.map((state) => search(model, distances, state, view.score, step, DEPTH));
        return { step, ...(one.value < other.value ? one : other) };
      });
    const { step, cells } = bestOf(lines);
    const note = lines.map((line) => `${line.step.direction} ${line.value}`).join(", ");
    return { ...step, note, marks: cells.map((cell, index) => ({ cell, label: index + 1 })) };
  };
