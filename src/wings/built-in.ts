import mazes from "../../content/wings/mazes.json" with { type: "json" };
import tuning from "../../content/wings/tuning.json" with { type: "json" };
import type { MazeContent, WingsContent } from "./content.ts";

export const wingsContent: WingsContent = { ...tuning, mazes: mazes as MazeContent[] };
