import type { Pack } from "../../../formats/pack/pack.ts";
import type { HistoryEntry } from "../shapes.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const HISTORY_METHODS = {
  /** Finished games, newest first. */
  history: { access: "signed-in", repeatable: true, result: returns<HistoryEntry[]>() },
  /** One of the player's own replay files, in base64. It leaves out a hero's name that is hidden now. */
  replay: {
    work: "heavy",
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ replayId: z.id }),
    result: returns<{ file: string }>(),
  },
  /** The player's pack that a replay's header calls for, to verify it with. null when it needs none, or none fits. */
  packOfReplay: {
    access: "signed-in",
    repeatable: true,
    work: "heavy",
    request: (z) => z.strictObject({ kind: z.enum(["rpg", "wings"]), rules: z.int().min(1), content: z.id }),
    result: returns<{ pack: Pack | null }>(),
  },
} satisfies MethodTable;

export type HistoryService = ServiceOf<typeof HISTORY_METHODS>;
