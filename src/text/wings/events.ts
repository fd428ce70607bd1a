import type { Temperament } from "../../wings/content.ts";
import type { WingsEvent } from "../../wings/events.ts";
import type { Text } from "../text.ts";

export const eagleName = (text: Text, temperament: Temperament): string => text.say(`wings.eagle.${temperament}`);
export const eagleHabit = (text: Text, temperament: Temperament): string => text.say(`wings.habit.${temperament}`);

/** Null for what is too frequent to tell, which is a seed. */
function sayFlightEvent(text: Text, event: WingsEvent): string | null {
  switch (event.type) {
    case "seed":
      return null;
    case "eagle-passed":
      return text.say("wings.event.eagle-passed", { eagle: eagleName(text, event.temperament), points: event.points });
    case "eagle-left-nest":
      return text.say("wings.event.eagle-left-nest", { eagle: eagleName(text, event.temperament) });
    case "maze-cleared":
      return text.say("wings.event.maze-cleared", { n: event.cleared });
    case "lost":
      return text.say("wings.event.lost", { eagle: eagleName(text, event.temperament), n: event.seedsDropped });
    default:
      return text.say(`wings.event.${event.type}`);
  }
}

export const sayFlightEvents = (text: Text, events: readonly WingsEvent[]): string[] =>
  events.flatMap((event) => sayFlightEvent(text, event) ?? []);
