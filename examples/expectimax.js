// Expectimax in a duel: take the move whose average outcome is best, if the later moves are chosen as well.
// Try it with: marcel sim classic --level 10 --bot examples/expectimax.js --bot examples/bot.js
const DEPTH = 2;
/** Rolls of the dice for each move, by the rounds left to look at. */
const SAMPLES = [0, 2, 6];

/** How good a position is, where the search stops. Mana and potions are worth something in the next duel. */
function worth({ hero, duel }) {
  if (hero.health === 0) return -500;
  const stores =
    (0.25 * (hero.mana ?? 0)) / (hero.maxMana ?? 1) + 0.2 * hero.bag.reduce((sum, item) => sum + item.count, 0);
  const threat = duel ? 0.1 + (0.4 * duel.enemy.health) / duel.enemy.maxHealth : 0;
  return 100 * (hero.health / hero.maxHealth + stores - threat);
}

const movesIn = (view) => view.options.filter(({ refusal, command }) => !refusal && command.type !== "flee");

/** The chance node. Each sample has its own dice, and every move meets the same samples, which keeps the test fair. */
function expected(model, view, command, depth, luck) {
  let total = 0;
  for (let roll = 0; roll < SAMPLES[depth]; roll++) {
    const sample = luck * 10 + roll;
    const after = model.view(model.next(model.fromView(view, sample), command));
    total += depth > 1 && after.duel ? best(model, after, depth - 1, sample).value : worth(after);
  }
  return total / SAMPLES[depth];
}

/** The max node. */
function best(model, view, depth, luck) {
  const tried = movesIn(view).map(({ command }) => ({ command, value: expected(model, view, command, depth, luck) }));
  return tried.reduce((one, other) => (other.value > one.value ? other : one));
}

export default ({ random, model }) =>
  ({ view, legal }) => {
    if (view.duel) {
      const { command, value } = best(model, view, DEPTH, random(1_000_000));
      return { ...command, note: `${command.element ?? command.potion ?? command.type}: worth ${value.toFixed(1)}` };
    }
    // Outside duels it only buys, revives and walks into the fog.
    const { cells, at, width } = view.map;
    const isFog = ({ direction }) => cells[at + { north: -width, south: width, west: -1, east: 1 }[direction]] === "?";
    const choices = legal.filter(({ type }) => type !== "drink");
    const wanted = choices.find(({ type }) => ["buy", "revive", "explore"].includes(type)) ?? choices.find(isFog);
    return wanted ?? choices[random(choices.length)];
  };
