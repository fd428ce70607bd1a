import badgerRun from "../../content/edition-1/wings/mazes/badger-run.json" with { type: "json" };
import eagleCrown from "../../content/edition-1/wings/mazes/eagle-crown.json" with { type: "json" };
import falconRidge from "../../content/edition-1/wings/mazes/falcon-ridge.json" with { type: "json" };
import fourSisters from "../../content/edition-1/wings/mazes/four-sisters.json" with { type: "json" };
import kitchenGarden from "../../content/edition-1/wings/mazes/kitchen-garden.json" with { type: "json" };
import orchard from "../../content/edition-1/wings/mazes/orchard.json" with { type: "json" };
import paintedCloister from "../../content/edition-1/wings/mazes/painted-cloister.json" with { type: "json" };
import reedDelta from "../../content/edition-1/wings/mazes/reed-delta.json" with { type: "json" };
import saltMine from "../../content/edition-1/wings/mazes/salt-mine.json" with { type: "json" };
import stormPass from "../../content/edition-1/wings/mazes/storm-pass.json" with { type: "json" };
import twinEyries from "../../content/edition-1/wings/mazes/twin-eyries.json" with { type: "json" };
import windmillHill from "../../content/edition-1/wings/mazes/windmill-hill.json" with { type: "json" };
import tuning from "../../content/edition-1/wings/tuning.json" with { type: "json" };
import type { MazeContent, WingsContent } from "./content.ts";

const mazes = [
  kitchenGarden,
  orchard,
  badgerRun,
  fourSisters,
  windmillHill,
  falconRidge,
  saltMine,
  reedDelta,
  paintedCloister,
  twinEyries,
  stormPass,
  eagleCrown,
] as MazeContent[];

export const firstWings: WingsContent = { edition: 1, ...tuning, mazes };

export const wingsContent: WingsContent = { ...firstWings, edition: 2 };
