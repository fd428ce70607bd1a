import { openGame } from "../launch.ts";
import type { Run } from "../usage/spec.ts";

export const run: Run<{ plain?: boolean }> = (context, { plain }) => openGame(context, { plain }, { type: "title" });
