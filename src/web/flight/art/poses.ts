import type { Mark } from "../../../kernel/annotation.ts";
import type { Settings } from "../../../play/service/settings.ts";
import { type Ghost, ghostAt } from "../../../wings/ghost.ts";
import { TILE } from "../../../wings/units.ts";
import type { EagleView, FlierView, WingsView } from "../../../wings/view.ts";
import { BIRD_COLOURS } from "./birds.ts";
import { plumageOf } from "./colours.ts";
import { ANGLES, type Pose } from "./fliers.ts";

/** One moment of a flight: `blend` of the way from `before` to `view`. */
export interface Shot {
  view: WingsView;
  before: WingsView;
  blend: number;
  /** How far the seeds of a loss have scattered, from 0 to 1. */
  scatter: number;
  /** Cells that a bot has marked. */
  marks?: readonly Mark[];
  ghost?: Ghost | null;
}

const SIZE = 0.86;
const LIFT = 0.75;
const COWED = "#6f7fe0";
/** The ticks that the bird takes to climb. */
const CLIMB = 14;

export const tickOf = ({ view, before, blend }: Shot): number => before.tick + (view.tick - before.tick) * blend;

const flap = (tick: number, beat: number, depth: number): number =>
  1 - depth * (0.5 + 0.5 * Math.sin((2 * Math.PI * tick) / beat));

/** A flier that has gone through a tunnel is not drawn gliding back across the maze. */
function placeOf(now: FlierView, before: FlierView | undefined, blend: number): { x: number; y: number } {
  const from = before && Math.abs(now.x - before.x) + Math.abs(now.y - before.y) < 4 * TILE ? before : now;
  return { x: (from.x + (now.x - from.x) * blend) / TILE, y: (from.y + (now.y - from.y) * blend) / TILE };
}

/** It climbs quickly, and sinks all the while that the power-up is fading. */
function altitudeOf({ power }: WingsView): number {
  if (!power) return 0;
  const climbed = Math.min(1, (power.ticks - power.ticksLeft + 1) / CLIMB);
  return power.fading ? 0.15 + 0.85 * Math.min(1, power.ticksLeft / 120) : climbed;
}

export function birdPose(shot: Shot, settings: Settings): Pose {
  const { view, before, blend, scatter } = shot;
  const { bird, status } = view;
  const altitude = altitudeOf(view);
  const fallen = status === "lost" ? scatter : 0;
  return {
    kind: "bird",
    ...placeOf(bird, before.bird, blend),
    angle: ANGLES[bird.heading] + 2.4 * Math.PI * (1 - (1 - fallen) ** 2),
    spread: status === "playing" ? flap(tickOf(shot), bird.moving ? 11 : 20, 0.5) : 1 - 0.5 * fallen,
    size: SIZE * (1 + 0.45 * altitude - 0.2 * fallen),
    height: LIFT * altitude,
    colour: BIRD_COLOURS[settings.bird].body,
    wing: BIRD_COLOURS[settings.bird].wing,
  };
}

export function ghostPose(shot: Shot, ghost: Ghost): Pose {
  const { bird, status } = ghostAt(ghost, tickOf(shot));
  return {
    kind: "bird",
    ...placeOf(bird, bird, 1),
    angle: ANGLES[bird.heading],
    spread: status === "playing" ? flap(tickOf(shot), 11, 0.5) : 0.5,
    size: SIZE,
    height: 0,
    colour: "#fff",
  };
}

export function eaglePose(shot: Shot, eagle: EagleView, index: number, { palette, reducedMotion }: Settings): Pose {
  const tick = tickOf(shot);
  const { temperament, mode, bonus } = eagle;
  const own = plumageOf(temperament, palette);
  // A cowed eagle gets its colour back in blinks, to warn that it is about to be dangerous again.
  const recovers = shot.view.power?.fading && (reducedMotion || Math.floor(tick / 14) % 2 === 0);
  const pose: Pose = {
    kind: temperament,
    ...placeOf(eagle, shot.before.eagles[index], shot.blend),
    angle: ANGLES[eagle.heading],
    spread: flap(tick + 7 * index, bonus ? 9 : 26, 0.3),
    size: SIZE * (bonus ? 0.72 : 1),
    height: 0,
    colour: bonus && !recovers ? COWED : own,
  };
  if (mode === "nesting") return { ...pose, spread: eagle.waits > 0 && eagle.waits < 45 ? flap(tick, 10, 0.5) : 0.42 };
  if (mode === "aiming") return { ...pose, spread: 1.15, size: SIZE * 1.12 };
  if (mode === "diving") return { ...pose, spread: 0.45 };
  if (mode === "homing") return { ...pose, angle: reducedMotion ? 0 : tick / 3, size: 0.45, spread: 0.6, height: 0.4 };
  return pose;
}
