import { standingLine } from "../../../text/hosting/boards.ts";
import type { Text } from "../../../text/text.ts";
import type { Ghost, GhostMoment } from "../../../wings/ghost.ts";
import type { Maze } from "../../../wings/view.ts";
import type { GameService } from "../../service/api.ts";
import { fromBase64 } from "../../service/base64.ts";
import { ENDLESS } from "../../service/mazes.ts";
import { Refused } from "../../service/refused.ts";
import type { MazeEntry, Pace } from "../../service/shapes.ts";

/** Whose flight to race in a maze: one from its board or, with no `scoreId`, the player's own best. */
export interface Rival {
  mazeId: string;
  scoreId?: string;
}

/** The endless flight is never in the same maze twice. */
export const canRace = ({ id, unlocked }: MazeEntry): boolean => unlocked && id !== ENDLESS;

/** The player's own best, if they have flown here, and then the maze's board. A pack's maze has no board. */
export async function rivalsIn(
  service: GameService,
  text: Text,
  { id: mazeId, record, words }: MazeEntry,
  pace: Pace,
): Promise<{ label: string; value: Rival }[]> {
  const standings = words ? [] : (await service.leaderboard({ subject: { type: "maze", id: mazeId }, pace })).standings;
  return [
    ...(record ? [{ label: text.say("ghost.best"), value: { mazeId } }] : []),
    ...standings.map((each) => ({
      label: standingLine(text, each, "wings"),
      value: { mazeId, scoreId: each.scoreId },
    })),
  ];
}

/** Replay files that may hold the rival's flight, best first. A pack may give another maze the same id. */
async function* filesOf(service: GameService, { mazeId, scoreId }: Rival): AsyncGenerator<{ file: string }> {
  if (scoreId !== undefined) {
    yield service.scoreReplay({ scoreId });
    return;
  }
  const flown = (await service.history()).filter(({ game }) => game.kind === "wings" && game.mazeId === mazeId);
  flown.sort((one, other) => Number(other.won) - Number(one.won) || other.score - one.score || one.steps - other.steps);
  for (const { replayId } of flown) yield service.replay({ replayId });
}

/** Null unless the file is a flight in this very maze. It uses the views, so a flight of any edition will do. */
async function ghostIn(file: string, { layout }: Maze): Promise<Ghost | null> {
  const [{ readReplay }, { viewFinder }] = await Promise.all([
    import("../../../replay/read.ts"),
    import("../../../replay/views.ts"),
  ]);
  const replay = readReplay(fromBase64(file)).value;
  if (replay?.kind !== "wings") return null;
  const viewAt = viewFinder(replay);
  if (viewAt(0)?.maze.layout.join() !== layout.join()) return null;
  const [first, ...rest] = replay.frames.flatMap((_, at): GhostMoment[] => {
    const view = viewAt(at);
    if (!view) return [];
    const { status, tick, score, seedsLeft, bird } = view;
    return [{ status, tick, score, seedsLeft, bird }];
  });
  return first ? [first, ...rest] : null;
}

export async function ghostOf(service: GameService, rival: Rival, maze: Maze): Promise<Ghost> {
  for await (const { file } of filesOf(service, rival)) {
    const ghost = await ghostIn(file, maze);
    if (ghost) return ghost;
  }
  throw new Refused("missing", "ghost.none");
}
