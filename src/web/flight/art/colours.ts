import type { Palette } from "../../../play/service/settings.ts";
import type { Temperament } from "../../../wings/content.ts";
import type { WingsView } from "../../../wings/view.ts";

/** The colours of a maze. `grain` is what its walls are made of. */
export interface Terrain {
  floor: string;
  speck: string;
  side: string;
  wall: string;
  light: string;
  bloom: string;
  grain: "leaves" | "stones" | "plain";
}

export type Land = "meadow" | "fen" | "forge" | "peaks" | "abyss";

const TERRAINS: Record<Land, Terrain> = {
  meadow: {
    floor: "#4a3f70",
    speck: "#554a7e",
    side: "#27552f",
    wall: "#529447",
    light: "#8cc663",
    bloom: "#ffd3e0",
    grain: "leaves",
  },
  fen: {
    floor: "#23505a",
    speck: "#2d606a",
    side: "#3f5426",
    wall: "#7e9a45",
    light: "#b3c76c",
    bloom: "#f6f3c8",
    grain: "leaves",
  },
  forge: {
    floor: "#552f38",
    speck: "#633a41",
    side: "#5e3324",
    wall: "#b9764c",
    light: "#dca06c",
    bloom: "#ffdf9a",
    grain: "stones",
  },
  peaks: {
    floor: "#34477c",
    speck: "#3f548b",
    side: "#5a6c9c",
    wall: "#b4c6e4",
    light: "#eef5ff",
    bloom: "#ffffff",
    grain: "stones",
  },
  abyss: {
    floor: "#30245a",
    speck: "#3b2d69",
    side: "#452a7c",
    wall: "#8560c2",
    light: "#b593e6",
    bloom: "#7ff5e0",
    grain: "stones",
  },
};

const STARK: Terrain = {
  floor: "#000",
  speck: "#000",
  side: "#555",
  wall: "#bbb",
  light: "#bbb",
  bloom: "#bbb",
  grain: "plain",
};

const LANDS_OF_MAZES: Record<string, Land> = {
  "badger-run": "forge",
  "four-sisters": "fen",
  "falcon-ridge": "peaks",
  "salt-mine": "forge",
  "reed-delta": "fen",
  "painted-cloister": "abyss",
  "twin-eyries": "forge",
  "storm-pass": "peaks",
  "eagle-crown": "abyss",
};
const ENDLESS_LANDS: Land[] = ["meadow", "fen", "forge", "peaks", "abyss"];

export const landOfMaze = (id: string | null): Land =>
  (id !== null && Object.hasOwn(LANDS_OF_MAZES, id) && LANDS_OF_MAZES[id]) || "meadow";

export const landOf = ({ maze, cleared }: WingsView): Land =>
  ENDLESS_LANDS[(cleared ?? -1) % ENDLESS_LANDS.length] ?? landOfMaze(maze.id);

export const terrainOf = (land: Land, palette: Palette): Terrain =>
  palette === "high-contrast" ? STARK : TERRAINS[land];

export const INK = "#1c1226";
export const GOLD = "#ffd75e";
export const CREAM = "#fff6df";

const PLUMAGE: Record<Temperament, readonly [usual: string, colourBlind: string]> = {
  chaser: ["#f0523f", "#e2620a"],
  ambusher: ["#ff8fc8", "#e08fbd"],
  flanker: ["#4fd8ec", "#56b4e9"],
  shy: ["#7af0a8", "#20c090"],
  diver: ["#f1ecff", "#ffffff"],
};

export const plumageOf = (temperament: Temperament, palette: Palette): string =>
  PLUMAGE[temperament][palette === "colour-blind" ? 1 : 0];
