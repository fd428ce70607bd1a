import type { Annotation } from "../kernel/annotation.ts";
import { TICKS_PER_SECOND } from "../wings/units.ts";
import type { Frame, Kind, Kinds, Replay, ReplayOf } from "./format.ts";
import { glide } from "./glide.ts";
import { ADAPTERS } from "./kinds.ts";
import { viewFinder } from "./views.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16] as const;

/** How long a frame on foot stays on show at normal speed, in milliseconds. */
const READING = { least: 300, perEvent: 150, most: 1500 };

/** Plays a replay for any front end. It has no clock: call `advance` as time passes, and draw when it says so. */
export interface PlayerOf<K extends Kind> {
  readonly kind: K;
  readonly replay: ReplayOf<K>;
  /** The frame on show, from 0 to `last`. */
  readonly position: number;
  readonly last: number;
  /** Commands played so far, and in all. A flight has more frames than commands. */
  readonly step: number;
  readonly steps: number;
  /** In milliseconds at normal speed. */
  readonly elapsed: number;
  readonly duration: number;
  readonly playing: boolean;
  readonly speed: number;
  /** What to draw. Fliers glide between frames. */
  readonly view: Kinds[K]["view"];
  /** Whether any frame has something to show in `annotation`. */
  readonly annotated: boolean;
  /** What the bot said as it chose its next step from this view. At the end, what it said last, or why it failed. */
  readonly annotation: Annotation | null;
  /** The file holds nonsense at this frame, so `view` is the last good one. */
  readonly damaged: boolean;
  /** The events of this frame and of earlier ones on the same map, oldest first, in one list for each frame. */
  recent(frames: number): Kinds[K]["event"][][];
  /** Plays or pauses. At the end, it starts again. */
  toggle(): void;
  /** Pauses, and goes one frame on or back. */
  stepBy(direction: 1 | -1): void;
  seek(position: number): void;
  /** One of `SPEEDS`. */
  setSpeed(speed: number): void;
  /** To the next of `SPEEDS`, up or down. */
  changeSpeed(direction: 1 | -1): void;
  /** Lets time pass. Gives whether there is anything new to draw. */
  advance(milliseconds: number): boolean;
}
export type ReplayPlayer = PlayerOf<"rpg"> | PlayerOf<"wings">;

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value || 0));

/** When each frame comes up, and how many commands have been played by then. */
function timeline(frames: readonly Frame[]): { times: number[]; steps: number[] } {
  const times = [0];
  const steps = [0];
  for (let at = 1, time = 0, step = 0; at < frames.length; at++) {
    const { ticks, command } = frames[at] as Frame;
    const reading = READING.least + READING.perEvent * (frames[at - 1]?.events?.length ?? 0);
    time += ticks === undefined ? Math.min(READING.most, reading) : (ticks * 1000) / TICKS_PER_SECOND;
    if (command) step++;
    times.push(time);
    steps.push(step);
  }
  return { times, steps };
}

function annotationAt({ frames, failure }: ReplayOf<Kind>, position: number): Annotation | null {
  const last = frames.length - 1;
  if (position === last && failure !== undefined) return { note: failure };
  // A step's first frame has it. The frames after that, up to the one with the command, belong to the same step.
  let at = Math.min(last, position + 1);
  while (at > 0 && !frames[at - 1]?.command && !frames[at - 1]?.setup) at--;
  return frames[at]?.annotation ?? null;
}

function playerOf<K extends Kind>(replay: ReplayOf<K>): PlayerOf<K> {
  const { kind, frames } = replay;
  const { flight, withFlight } = ADAPTERS[kind];
  const { times, steps } = timeline(frames);
  const timeOf = (at: number): number => times[at] ?? 0;
  const [viewAt, viewAhead] = [viewFinder(replay), viewFinder(replay)];
  const last = frames.length - 1;
  // Reading a replay has checked its first view.
  let held = viewAt(0) as Kinds[K]["view"];
  let next: Kinds[K]["view"] | null = null;

  function moveTo(position: number): void {
    const view = viewAt(position);
    held = view ?? held;
    next = frames[position + 1]?.ticks ? viewAhead(position + 1) : null;
    Object.assign(player, {
      position,
      step: steps[position],
      view: held,
      damaged: !view,
      annotation: annotationAt(replay, position),
    });
    if (position === last) player.playing = false;
  }

  function seek(position: number): void {
    moveTo(clamp(Math.round(position), last));
    player.elapsed = timeOf(player.position);
  }

  function advance(milliseconds: number): boolean {
    if (!player.playing) return false;
    player.elapsed = clamp(player.elapsed + milliseconds * player.speed, player.duration);
    let position = player.position;
    while (position < last && timeOf(position + 1) <= player.elapsed) position++;
    const moved = position !== player.position;
    if (moved) moveTo(position);
    const [from, to] = [flight(held), next && flight(next)];
    if (!from || !to) return moved;
    const part = (player.elapsed - timeOf(position)) / (timeOf(position + 1) - timeOf(position));
    player.view = withFlight(held, glide(from, to, part));
    return true;
  }

  function recent(count: number): Kinds[K]["event"][][] {
    const found: Kinds[K]["event"][][] = [];
    for (let at = player.position; at > 0 && found.length < count && !frames[at]?.setup; at--) {
      const events = frames[at]?.events;
      if (events) found.unshift(events);
    }
    return found;
  }

  const player = {
    kind,
    replay,
    position: 0,
    last,
    step: 0,
    steps: steps[last] ?? 0,
    elapsed: 0,
    duration: timeOf(last),
    playing: last > 0,
    speed: 1,
    view: held,
    annotated: replay.failure !== undefined || frames.some((frame) => frame.annotation),
    annotation: null,
    damaged: false,
    recent,
    seek,
    advance,
    toggle(): void {
      if (player.position === last) seek(0);
      player.playing = !player.playing && last > 0;
    },
    stepBy(direction: 1 | -1): void {
      let position = player.position + direction;
      // Steering takes no time, and shows nothing by itself.
      while (frames[position]?.ticks === 0) position += direction;
      player.playing = false;
      seek(position);
    },
    setSpeed(speed: number): void {
      player.speed = SPEEDS.find((offered) => offered === speed) ?? player.speed;
    },
    changeSpeed(direction: 1 | -1): void {
      player.speed = SPEEDS[(SPEEDS as readonly number[]).indexOf(player.speed) + direction] ?? player.speed;
    },
  };
  moveTo(0);
  return player;
}

/** Starts at the first frame, playing. */
export function createPlayer(replay: Replay): ReplayPlayer {
  return replay.kind === "rpg" ? playerOf(replay) : playerOf(replay);
}
