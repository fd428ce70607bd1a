import type { ReplayPlayer } from "../../replay/player.ts";
import { nameOf, placeName } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import { flightTitle } from "../../text/wings/records.ts";
import { contestName } from "../service/community/contest-name.ts";
import type { Purpose } from "../service/shapes.ts";

/** What a replay is of. With no `purpose`, as for a file, it claims no more than the recording shows. */
export function replayedPlace(text: Text, player: ReplayPlayer, purpose?: Purpose): string {
  const named = text.withWords(player.replay.words);
  if (player.kind === "wings") {
    const isDrawn = player.replay.frames[0]?.setup?.maze.type === "rows";
    const { view } = player;
    const isUnnamed = !purpose && !isDrawn && view.maze.id === null && view.cleared === null;
    return isUnnamed ? text.say("menu.wings") : flightTitle(named, view, purpose ?? "own");
  }
  const { view, replay } = player;
  const standsAlone = view.journey && replay.frames[0]?.setup?.campaign?.oneMap;
  const place = standsAlone && view.journey ? nameOf(named, "land", view.journey.land) : placeName(named, view);
  return (purpose && contestName(text, { purpose })) ?? place;
}
