import type { Harm, RpgEvent, Side } from "../../rpg/events.ts";
import type { Text } from "../text.ts";
import { rankedName } from "./build/parts.ts";
import { damageText, effectsText, gainOrLoss } from "./effects.ts";
import { type Line, line, phrases, type Tone } from "./line.ts";
import { aboutOf, directionName, elementName, enemyLabel, isAilment, moveName, nameOf, statusLabel } from "./names.ts";

type Of<Type extends RpgEvent["type"]> = Extract<RpgEvent, { type: Type }>;

/** An ICU selector cannot hold a hyphen. */
export const harmSelector = (by: Harm): string => (by === "no-pool" ? "pool" : by);

const toneFor = (target: Side, helps: boolean): Tone => ((target === "hero") === helps ? "good" : "bad");

function hitLine(text: Text, event: Of<"hit">, enemy: string): Line {
  const notes = [
    event.doubled && text.say("rpg.event.hit.doubled"),
    event.halved && text.say("rpg.event.hit.halved"),
    event.weak && text.say("rpg.event.hit.weak"),
    event.blocked > 0 && text.say("rpg.event.hit.blocked", { amount: event.blocked }),
  ].filter((note) => note !== false);
  const damage = damageText(text, event.amount, event.element);
  const values = { enemy, target: event.target, damage, notes: phrases(text, notes) };
  const noted = event.amount === 0 ? "rpg.event.hit.stopped" : "rpg.event.hit.noted";
  const told = text.say(notes.length > 0 ? noted : "rpg.event.hit", values);
  return line(told, toneFor(event.target, event.amount === 0));
}

function stopLine(text: Text, { reason, kind }: Of<"stopped">): Line {
  if (kind === null) return line(text.say("rpg.event.stopped.explored"));
  if (kind === "empty") return line(text.say("rpg.event.stopped.coins"));
  const told = text.say(`rpg.event.stopped.${reason}`, { kind });
  return line(told, reason === "danger" ? "bad" : "notable");
}

function restLine(text: Text, event: Of<"rested">): Line | null {
  const gains = (["health", "mana"] as const)
    .filter((pool) => event[pool] > 0)
    .map((pool) => text.say(`rpg.event.rested.${pool}`, { amount: event[pool] }));
  return gains.length > 0 ? line(text.say("rpg.event.rested", { gains: phrases(text, gains) }), "good") : null;
}

/** Events that need no more than their own numbers, the enemy's name and the side that they touch. */
const SIMPLE = {
  experience: "good",
  "level-up": "notable",
  awakened: "notable",
  attacked: "plain",
  guarded: "plain",
  "enemy-stunned": "good",
  enraged: "bad",
  "duel-won": "notable",
  fled: "plain",
  fell: "bad",
  revived: "notable",
  "shop-entered": "quiet",
  "map-revealed": "good",
  left: "quiet",
  "flight-started": "story",
  "map-won": "notable",
  "map-lost": "bad",
} as const satisfies Partial<Record<RpgEvent["type"], Tone>>;

function eventLine(text: Text, event: Exclude<RpgEvent, { type: "moved" }>): Line | null {
  const enemy = "enemy" in event && event.enemy ? nameOf(text, "enemy", event.enemy) : "";
  const amount = "amount" in event ? Math.abs(event.amount) : 0;
  const values = { enemy, amount, target: "target" in event ? event.target : "hero" };
  const gained = (
    key: "rpg.event.learnt" | "rpg.event.relic-taken",
    table: "technique" | "spell" | "relic",
    id: string,
  ) => line(text.say(key, { name: nameOf(text, table, id), about: aboutOf(text, table, id) }), "notable");
  switch (event.type) {
    case "story":
    case "event-met":
    case "relics-offered":
    case "techniques-offered":
      // The view shows these for as long as they matter.
      return null;
    case "stopped":
      return stopLine(text, event);
    case "rested":
      return restLine(text, event);
    case "hit":
      return hitLine(text, event, enemy);
    case "coins": {
      const coins = text.say("rpg.cost.coins", { cost: amount });
      const told = text.say(`rpg.event.coins.${gainOrLoss(event.amount)}`, { from: event.from, coins });
      return amount > 0 ? line(told, toneFor("hero", event.amount > 0)) : null;
    }
    case "technique-learnt":
      return gained("rpg.event.learnt", "technique", event.technique);
    case "technique-improved":
      return line(
        text.say("builds.event.improved", { name: rankedName(text, event.technique, event.rank) }),
        "notable",
      );
    case "relic-lost":
    case "drawback-lifted": {
      const told = text.say(`builds.event.${event.type}`, { name: nameOf(text, "relic", event.relic) });
      return line(told, event.type === "relic-lost" ? "bad" : "good");
    }
    case "spent":
      return line(
        text.say("builds.event.spent", { ...values, status: statusLabel(text, { id: event.status, amount }) }),
      );
    case "spell-learnt":
      return gained("rpg.event.learnt", "spell", event.spell);
    case "relic-taken":
      return gained("rpg.event.relic-taken", "relic", event.relic);
    case "duel-started":
      return line(
        text.say("rpg.event.duel-started", { enemy: enemyLabel(text, { ...event, id: event.enemy }) }),
        "bad",
      );
    case "technique":
      return line(text.say("rpg.event.technique", { technique: nameOf(text, "technique", event.technique) }));
    case "cast": {
      const spell = nameOf(text, "spell", event.spell);
      return line(text.say(event.pool ? "rpg.event.cast" : "rpg.event.cast.no-pool", { spell, cost: event.cost }));
    }
    case "drank":
      return line(text.say("rpg.event.drank", { potion: nameOf(text, "potion", event.potion) }));
    case "enemy-moved": {
      const move = moveName(text, event.enemy, event.move);
      return line(text.say(event.move ? "rpg.event.enemy-special" : "rpg.event.enemy-attacked", { enemy, move }));
    }
    case "dodged":
      return line(text.say("rpg.event.dodged", values), toneFor(event.target, true));
    case "immune": {
      const told = text.say("rpg.event.immune", { ...values, element: elementName(text, event.element) });
      return line(told, toneFor(event.target, true));
    }
    case "hurt":
      return line(text.say("rpg.event.hurt", { ...values, by: harmSelector(event.by) }), toneFor(event.target, false));
    case "healed":
      return line(text.say("rpg.event.healed", values), toneFor(event.target, true));
    case "mana":
      return line(
        text.say(`rpg.event.mana.${gainOrLoss(event.amount)}`, values),
        toneFor(event.target, event.amount >= 0),
      );
    case "status": {
      const status = statusLabel(text, { id: event.status, amount });
      return line(
        text.say("rpg.event.status", { ...values, status }),
        toneFor(event.target, !isAilment(text, event.status)),
      );
    }
    case "cleared": {
      const status = nameOf(text, "status", event.status);
      return line(
        text.say("rpg.event.cleared", { ...values, status }),
        toneFor(event.target, isAilment(text, event.status)),
      );
    }
    case "refreshed":
      return line(
        text.say(`rpg.event.refreshed.${gainOrLoss(event.amount)}`, values),
        toneFor("hero", event.amount > 0),
      );
    case "triggered":
      return line(text.say("rpg.event.triggered", { name: text.content(event.name) }), toneFor(event.side, true));
    case "boss-phase":
      return line(text.content(event.text), "notable");
    case "bought":
      return line(
        text.say("rpg.event.bought", { potion: nameOf(text, "potion", event.potion), price: event.price }),
        "good",
      );
    case "potion-found": {
      const potion = nameOf(text, "potion", event.potion);
      return line(text.say("rpg.event.potion-found", { potion, kept: String(event.kept) }), "good");
    }
    case "route-chosen": {
      const way = { route: nameOf(text, "route", event.route), land: nameOf(text, "land", event.land) };
      return line(text.say("world.route.chosen", way), "notable");
    }
    case "reached":
      return line(text.say(`rpg.event.reached.${event.kind}`), "story");
    case "went-round":
    case "chose":
      return line(text.content(event.result), "story");
    case "boon":
      return line(
        text.say("rpg.event.boon", { change: effectsText(text, [event]) }),
        toneFor("hero", event.amount > 0),
      );
    case "scouted":
      return line(text.say("aerie.scouted"), "good");
    case "flight-ended":
      return event.won
        ? line(text.say("rpg.event.flight-won", { seeds: event.seeds }), "notable")
        : line(text.say("rpg.event.flight-lost"), "bad");
    default:
      return line(text.say(`rpg.event.${event.type}`, { ...event, ...values }), SIMPLE[event.type]);
  }
}

/** One turn's events. A walk of many steps is one "quiet" line, which a front end that draws the map may drop. */
export function eventLines(text: Text, events: readonly RpgEvent[]): Line[] {
  const steps = events.filter((event) => event.type === "moved");
  return events.flatMap((event) => {
    if (event.type !== "moved") return eventLine(text, event) ?? [];
    if (event !== steps[0]) return [];
    const direction = directionName(text, event.direction);
    return line(text.say("rpg.event.walked", { steps: steps.length, direction }), "quiet");
  });
}
