import badgerRun from "../../content/wings/mazes/badger-run.json" with { type: "json" };
import eagleCrown from "../../content/wings/mazes/eagle-crown.json" with { type: "json" };
import falconRidge from "../../content/wings/mazes/falcon-ridge.json" with { type: "json" };
import fourSisters from "../../content/wings/mazes/four-sisters.json" with { type: "json" };
import kitchenGarden from "../../content/wings/mazes/kitchen-garden.json" with { type: "json" };
import orchard from "../../content/wings/mazes/orchard.json" with { type: "json" };
import paintedCloister from "../../content/wings/mazes/painted-cloister.json" with { type: "json" };
import reedDelta from "../../content/wings/mazes/reed-delta.json" with { type: "json" };
import saltMine from "../../content/wings/mazes/salt-mine.json" with { type: "json" };
import stormPass from "../../content/wings/mazes/storm-pass.json" with { type: "json" };
import twinEyries from "../../content/wings/mazes/twin-eyries.json" with { type: "json" };
import windmillHill from "../../content/wings/mazes/windmill-hill.json" with { type: "json" };
import tuning from "../../content/wings/tuning.json" with { type: "json" };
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

export const wingsContent: WingsContent = { ...tuning, mazes };
