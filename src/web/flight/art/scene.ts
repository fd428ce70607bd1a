import { columnOf, rowOf } from "../../../kernel/grid.ts";
import { scatteredSeeds } from "../../../play/presenters/flying/scatter.ts";
import type { Settings } from "../../../play/service/settings.ts";
import type { WingsView } from "../../../wings/view.ts";
import { Backdrop } from "./backdrop.ts";
import { GOLD, INK, landOf, terrainOf } from "./colours.ts";
import { ANGLES, type Pose, paintFlier, paintShadow } from "./fliers.ts";
import type { Area, Pen } from "./ground.ts";
import { paintMarks } from "./marks.ts";
import { birdPose, eaglePose, ghostPose, type Shot, tickOf } from "./poses.ts";
import { paintFeathers, paintLabel, paintWinds, traceChevron, traceSeed } from "./things.ts";

/** In CSS pixels. A maze whose tiles would be smaller than the least scrolls instead. */
const LEAST_TILE = 10;
const SCROLLING_TILE = 24;
const LARGEST_TILE = 52;
const GHOST_ALPHA = 0.5;
const LABEL_MS = 900;
const TURN_MS = 35;

export interface Room {
  width: number;
  height: number;
}

interface Label {
  label: string;
  cell: number;
  since: number;
}

function paintDiveLines(pen: Pen, { eagles, maze }: WingsView): void {
  for (const { line, heading } of eagles) {
    for (const cell of line) {
      const [x, y] = [columnOf(maze, cell), rowOf(maze, cell)];
      pen.fillStyle = "rgb(255 60 40 / 45%)";
      pen.fillRect(x - 0.5, y - 0.5, 1, 1);
      pen.beginPath();
      traceChevron(pen, x, y, ANGLES[heading], 0.3);
      pen.strokeStyle = "#fff";
      pen.lineWidth = 0.12;
      pen.stroke();
    }
  }
}

/** A ring on the ground, where the bird really is, that empties as the power-up runs out. */
function paintPowerRing(pen: Pen, { power }: WingsView, { x, y }: Pose): void {
  if (!power) return;
  pen.beginPath();
  pen.arc(x, y, 0.72, -Math.PI / 2, -Math.PI / 2 + (2 * Math.PI * power.ticksLeft) / power.ticks);
  pen.lineWidth = power.fading ? 0.22 : 0.12;
  pen.strokeStyle = power.fading ? "#ff7a45" : GOLD;
  pen.stroke();
}

function paintDroppedSeeds(pen: Pen, { view, scatter }: Shot): void {
  pen.fillStyle = GOLD;
  pen.strokeStyle = INK;
  pen.lineWidth = 0.08;
  for (const [index, { x, y, height }] of scatteredSeeds(view, scatter).entries()) {
    pen.beginPath();
    traceSeed(pen, x, y - height, index + 9 * scatter);
    pen.stroke();
    pen.fill();
  }
}

/** Paints a flight onto a canvas, which it sizes to the maze and to the room that there is. */
export class Scene {
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: Pen;
  #backdrop: Backdrop | null = null;
  #labels: Label[] = [];
  /** The angle at which each flier was last drawn, so that it swings round a corner. */
  readonly #angles: number[] = [];
  #painted = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext("2d", { alpha: false }) as Pen;
  }

  /** Floats a word or a number up from a cell. */
  float(label: string, cell: number, now: number): void {
    this.#labels.push({ label, cell, since: now });
  }

  paint(shot: Shot, room: Room, settings: Settings, now: number): void {
    const pen = this.#pen;
    const { view } = shot;
    const bird = birdPose(shot, settings);
    const area = this.#frame(view, bird, room, settings);
    const tick = settings.reducedMotion ? 0 : tickOf(shot);
    paintWinds(pen, view.rows, view.maze.winds, area, (tick / 30) % 1);
    paintMarks(pen, view.maze, shot.marks ?? []);
    paintDiveLines(pen, view);
    paintFeathers(pen, view.rows, area, Math.sin(tick / 12));
    if (shot.ghost) {
      pen.globalAlpha = GHOST_ALPHA;
      paintFlier(pen, ghostPose(shot, shot.ghost));
      pen.globalAlpha = 1;
    }

    const poses = [...view.eagles.map((eagle, index) => eaglePose(shot, eagle, index, settings)), bird];
    const swing = 1 - Math.exp((this.#painted - now) / TURN_MS);
    for (const [index, pose] of poses.entries()) {
      const turn = pose.angle - (this.#angles[index] ?? pose.angle);
      pose.angle -= Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - swing);
      this.#angles[index] = pose.angle;
    }
    const inSight = poses.filter(
      ({ x, y }) => x > area.left - 2 && x < area.right + 1 && y > area.top - 2 && y < area.bottom + 1,
    );
    for (const pose of inSight) paintShadow(pen, pose);
    paintPowerRing(pen, view, bird);
    paintDroppedSeeds(pen, shot);
    for (const pose of inSight) paintFlier(pen, pose);

    this.#labels = this.#labels.filter(({ since }) => now - since < LABEL_MS);
    for (const { label, cell, since } of this.#labels) {
      const risen = settings.reducedMotion ? 0 : (now - since) / LABEL_MS;
      paintLabel(pen, label, columnOf(view.maze, cell), rowOf(view.maze, cell) - risen * 0.8);
    }
    this.#painted = now;
  }

  /** Sizes the canvas, lays down the backdrop, sets the pen to draw in tiles, and gives the tiles in sight. */
  #frame(view: WingsView, bird: Pose, room: Room, { palette }: Settings): Area {
    const canvas = this.#canvas;
    const { maze } = view;
    const density = Math.min(2, devicePixelRatio);
    const fitting = Math.min(LARGEST_TILE, room.width / maze.width, room.height / maze.height);
    const tile = Math.floor((fitting < LEAST_TILE ? SCROLLING_TILE : fitting) * density);
    const width = Math.min(maze.width * tile, Math.floor(room.width * density));
    const height = Math.min(maze.height * tile, Math.floor(room.height * density));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, { width: `${width / density}px`, height: `${height / density}px` });
    }
    const scroll = (place: number, tiles: number, window: number): number =>
      Math.round(Math.max(0, Math.min(tiles * tile - window, (place + 0.5) * tile - window / 2)));
    const [x, y] = [scroll(bird.x, maze.width, width), scroll(bird.y, maze.height, height)];
    const area = {
      left: Math.floor(x / tile),
      top: Math.floor(y / tile),
      right: Math.ceil((x + width) / tile),
      bottom: Math.ceil((y + height) / tile),
    };
    const terrain = terrainOf(landOf(view), palette);
    if (!this.#backdrop?.suits(maze.layout, terrain, tile)) this.#backdrop = new Backdrop(maze.layout, terrain, tile);
    this.#pen.resetTransform();
    this.#backdrop.paint(this.#pen, view.rows, area, -x, -y);
    this.#pen.setTransform(tile, 0, 0, tile, tile / 2 - x, tile / 2 - y);
    return area;
  }
}
