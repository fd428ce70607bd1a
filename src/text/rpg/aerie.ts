import type { FlightChange } from "../../rpg/aerie-content.ts";
import type { AerieView, Option, RpgView } from "../../rpg/view.ts";
import type { Tuning } from "../../wings/content.ts";
import type { Text } from "../text.ts";
import { line, type Passage, phrases } from "./line.ts";
import { nameOf } from "./names.ts";

/** "In flight: your speed +6" */
export function flightChangeText(text: Text, change: FlightChange): string {
  const changes = (Object.entries(change) as [keyof Tuning, number][]).map(([name, amount]) =>
    text.say(`aerie.change.${name}`, { sign: amount < 0 ? "-" : "+", n: Math.abs(amount) }),
  );
  return text.say("aerie.change", { changes: phrases(text, changes) });
}

export function aeriePassage(text: Text, { aerie, hero }: RpgView): Passage {
  if (!aerie) return { title: text.say("rpg.scene.aerie"), lines: [line(text.say("rpg.scene.aerie.about"))] };
  const carried = text.rpg.relics.filter(({ id, flight }) => flight && hero.relics.includes(id));
  const relics = text.list(carried.map(({ id }) => nameOf(text, "relic", id)));
  return {
    title: text.say(aerie.home ? "aerie.home" : "rpg.scene.aerie"),
    lines: [
      line(text.say(aerie.home ? "aerie.home.about" : "aerie.about"), "story"),
      ...(carried.length > 0 ? [line(text.say("aerie.carried", { relics }))] : []),
    ],
  };
}

export function relicPassage(text: Text, { relics }: RpgView): Passage {
  const isFeather = text.rpg.relics.some(({ id, rarity }) => id === relics?.[0] && rarity === "feather");
  return isFeather
    ? { title: text.say("aerie.feather"), lines: [line(text.say("aerie.feather.about"))] }
    : { title: text.say("rpg.scene.relic"), lines: [line(text.say("rpg.scene.relic.about"))] };
}

/** The label and the description of a choice at an aerie. */
export function aerieChoice(text: Text, aerie: AerieView, { command, id }: Option): { label: string; about: string } {
  if (aerie.home) {
    const key = command.type === "leave" ? "aerie.home.walk" : "aerie.home.fly";
    return { label: text.say(key), about: text.say(`${key}.about`) };
  }
  if (command.type === "choose") return { label: text.content(`aerie.${id}.label`), about: "" };
  if (command.type === "leave") return { label: text.say("aerie.leave"), about: "" };
  const about = [text.say("aerie.flight"), ...(aerie.scouts ? [text.say("aerie.flight.scouts")] : [])].join(" ");
  return { label: text.say("rpg.option.take-wing"), about };
}
