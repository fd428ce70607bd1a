// The CPU time and the bytes of one frame of Wings Quest at 80×24: its tick, its drawing and its diff.
import { wingsBots } from "../src/bots/wings/built-in.ts";
import { loadText } from "../src/cli/languages.ts";
import type { Direction } from "../src/kernel/grid.ts";
import { FlightPresenter, flightRules } from "../src/play/presenters/flying/flight-presenter.ts";
import { DEFAULT_SETTINGS } from "../src/play/service/settings.ts";
import { paintFlightScreen } from "../src/terminal/flight/flight-screen.ts";
import { Canvas } from "../src/terminal/screen/canvas.ts";
import { diff } from "../src/terminal/screen/diff.ts";
import type { Ui } from "../src/terminal/ui.ts";
import type { MazeChoice } from "../src/wings/setup.ts";
import { largestMaze } from "./support/largest-maze.ts";

const FRAMES = 3000;
const THEME = { palette: "standard", depth: 256, ascii: false } as const;
const ui = { text: loadText("en"), settings: DEFAULT_SETTINGS } as Ui;

/** Flies in real time, again after each ending, and calls `show` for each frame. */
function fly(
  maze: MazeChoice,
  steer: (presenter: FlightPresenter, frame: number) => Direction | undefined,
  show = (_: FlightPresenter) => {},
): void {
  for (let frame = 0; frame < FRAMES; ) {
    const snapshot = flightRules.save(flightRules.create({ seed: `${frame}`, maze }));
    const presenter = new FlightPresenter({ snapshot, pace: 100, save: async () => null });
    for (let now = 0; presenter.phase !== "over" && frame < FRAMES; now += 1000 / 60) {
      presenter.advance(now);
      if (presenter.phase !== "flying") continue;
      const direction = steer(presenter, frame++);
      if (direction) presenter.press(direction);
      show(presenter);
    }
  }
}

function measure(name: string, maze: MazeChoice): void {
  // The bot's turns are worked out first, so that its thinking is not counted.
  const bot = wingsBots.basic({ random: () => 0 });
  const turns: (Direction | undefined)[] = [];
  fly(maze, ({ view, legal }, frame) => {
    const move = bot({ view, legal });
    turns[frame] = move.type === "step" ? move.direction : undefined;
    return turns[frame];
  });

  let shown: Canvas | null = null;
  let bytes = 0;
  const before = process.cpuUsage();
  fly(
    maze,
    (_, frame) => turns[frame],
    (presenter) => {
      const canvas = new Canvas(80, 24);
      paintFlightScreen(ui, canvas, { presenter, free: null, scatter: 1, bonus: null });
      bytes += Buffer.byteLength(diff(shown, canvas, THEME));
      shown = canvas;
    },
  );
  const { user, system } = process.cpuUsage(before);
  console.log(
    `${name}: ${((user + system) / 1000 / FRAMES).toFixed(2)} ms of CPU and ${Math.round(bytes / FRAMES)} bytes a frame`,
  );
}

measure("Four Sisters, 4 eagles", { type: "built-in", id: "four-sisters" });
measure("The Eagle’s Crown, 6 eagles", { type: "built-in", id: "eagle-crown" });
measure("256×256, 64 eagles, scrolling", { type: "rows", rows: largestMaze() });
