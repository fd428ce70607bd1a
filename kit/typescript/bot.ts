// A bot to start from. Try it with: marcel sim wings --maze kitchen-garden --bot bot.ts
import type { Annotated, ModelBot, RpgCommand, RpgView, WingsCommand, WingsView } from "wings-of-marcel";

type Random = (below: number) => number;

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

/** Looks only one tile ahead: away from eagles, onto a seed, and else where it has been least. */
function fly(view: WingsView, legal: WingsCommand[], visits: number[], random: Random): Annotated<WingsCommand> {
  const { bird, maze } = view;
  visits[bird.cell] = (visits[bird.cell] ?? 0) + 1;
  const eagles = view.power ? [] : view.eagles.filter((eagle) => eagle.mode !== "homing");
  let best: Annotated<WingsCommand> = { type: "wait" };
  let least = Infinity;
  for (const step of legal) {
    if (step.type !== "step") continue;
    const [across, down] = STEPS[step.direction];
    const column = (bird.column + across + maze.width) % maze.width;
    const row = (bird.row + down + maze.height) % maze.height;
    const gap = Math.min(9, ...eagles.map((eagle) => Math.abs(eagle.column - column) + Math.abs(eagle.row - row)));
    const seed = view.rows[row]?.[column] === "." ? 5 : 0;
    const cost = 100 * Math.max(0, 3 - gap) - seed + (visits[row * maze.width + column] ?? 0) + random(100) / 100;
    if (cost >= least) continue;
    least = cost;
    // The note and the marked cells show in replays, and with --watch.
    best = { ...step, note: `Going ${step.direction}`, marks: eagles.map((eagle) => eagle.cell) };
  }
  return best;
}

/** Drinks when low, attacks, and else wanders. */
function adventure({ hero }: RpgView, legal: RpgCommand[], random: Random): RpgCommand {
  const potion = legal.find((command) => command.type === "drink" && command.potion === "health");
  if (potion && hero.health < hero.maxHealth / 3) return potion;
  const bold = legal.find((command) => ["attack", "revive", "explore"].includes(command.type));
  return bold ?? (legal[random(legal.length)] as RpgCommand);
}

/** Called before each game, with `random` and with `model` for looking ahead. What it returns is asked each turn. */
const bot: ModelBot<WingsView | RpgView, WingsCommand | RpgCommand> = ({ random }) => {
  const visits: number[] = [];
  return ({ view, legal }) =>
    "bird" in view
      ? fly(view, legal as WingsCommand[], visits, random)
      : adventure(view, legal as RpgCommand[], random);
};

export default bot;
