import { type Ghost, type GhostMoment, ghostAt } from "../../wings/ghost.ts";
import type { WingsView } from "../../wings/view.ts";
import type { Text } from "../text.ts";
import { flightTime } from "./records.ts";

/** How the race stands: by seeds while both fly, and by the clock once the maze is cleared. */
export function raceText(text: Text, view: WingsView, ghost: Ghost): string {
  const end = ghost.at(-1) as GhostMoment;
  if (view.status === "won") {
    if (end.status !== "won") return text.say("ghost.outflown");
    const lead = end.tick - view.tick;
    if (lead === 0) return text.say("ghost.tie");
    return text.say(lead > 0 ? "ghost.sooner" : "ghost.later", { time: flightTime(text, Math.abs(lead)) });
  }
  const { status, seedsLeft } = ghostAt(ghost, view.tick);
  if (status === "won") return text.say("ghost.finished", { time: flightTime(text, end.tick) });
  if (status === "lost") return text.say("ghost.caught");
  const lead = seedsLeft - view.seedsLeft;
  return lead === 0
    ? text.say("ghost.level")
    : text.say(lead > 0 ? "ghost.ahead" : "ghost.behind", { n: Math.abs(lead) });
}

/** The race, and how far off the ghost is, for a player who does not see the maze. */
export function describeRace(text: Text, view: WingsView, ghost: Ghost | null): string[] {
  if (!ghost) return [];
  const { status, bird } = ghostAt(ghost, view.tick);
  const race = raceText(text, view, ghost);
  if (status !== "playing" || view.status !== "playing") return [race];
  const [east, south] = [bird.column - view.bird.column, bird.row - view.bird.row];
  const parts = [
    ...(south === 0 ? [] : [text.say(south > 0 ? "ghost.south" : "ghost.north", { n: Math.abs(south) })]),
    ...(east === 0 ? [] : [text.say(east > 0 ? "ghost.east" : "ghost.west", { n: Math.abs(east) })]),
  ];
  return [race, parts.length > 0 ? text.say("ghost.where", { place: text.list(parts) }) : text.say("ghost.here")];
}
