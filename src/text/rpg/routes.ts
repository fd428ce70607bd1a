import type { RouteView, RpgView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { effectsText } from "./effects.ts";
import { capitalised, described, type Line, line, type Passage, phrases } from "./line.ts";
import { aboutOf, nameOf } from "./names.ts";

const COUNTED = ["enemies", "elites", "treasures", "events", "shops", "wells", "aeries"] as const;
export type Counted = (typeof COUNTED)[number];

const hasRule = ({ rpg }: Text, land: string | undefined): boolean =>
  rpg.lands.some(({ id, rule }) => id === land && rule);

export const landRuleName = (text: Text, land: string | undefined): string | undefined =>
  hasRule(text, land) ? text.content(`land.${land}.rule.name`) : undefined;

/** "Creeping fog: After each win…", for a land that has a rule. */
export function landRuleLines(text: Text, land: string | undefined): Line[] {
  return hasRule(text, land) ? [line(described(text, `land.${land}.rule`), "notable")] : [];
}

export const routeLabel = (text: Text, { id, land, choosesLand }: RouteView): string =>
  choosesLand ? nameOf(text, "land", land) : nameOf(text, "route", id);

export const routeAbout = (text: Text, { id, land, choosesLand }: RouteView): string =>
  choosesLand ? aboutOf(text, "land", land) : aboutOf(text, "route", id);

/** What a route's map holds, a kind at a time: "3 enemies", "1 elite with a relic". */
export function routeCounts(text: Text, route: RouteView): { kind: Counted; count: number; words: string }[] {
  return COUNTED.filter((kind) => route[kind] > 0 || kind === "wells").map((kind) => ({
    kind,
    count: route[kind],
    words: text.say(`world.holds.${kind}`, { count: route[kind] }),
  }));
}

/** What sets a route apart beside its counts: the land's rule and boss, stronger enemies, a gift. */
export function routeNotes(text: Text, { land, choosesLand, boss, menace, gift }: RouteView): string[] {
  const change = menace > 100 ? "stronger" : "weaker";
  return [
    ...(choosesLand && boss ? [text.say("world.route.boss", { boss: nameOf(text, "enemy", boss) })] : []),
    ...(choosesLand ? landRuleLines(text, land).map((rule) => rule.text) : []),
    ...(menace === 100 ? [] : [text.say(`world.route.${change}`, { percent: Math.abs(menace - 100) })]),
    ...(gift.length > 0 ? [text.say("world.route.gift", { effects: effectsText(text, gift) })] : []),
  ];
}

/** All that a route holds, as sentences. */
export function routeText(text: Text, route: RouteView): string {
  const counts = routeCounts(text, route).map(({ words }) => words);
  const holds = text.say("world.route.holds", { things: capitalised(text, phrases(text, counts)) });
  return [...routeNotes(text, route), holds].join(" ");
}

/** The heading over the routes on offer. */
export function routePassage(text: Text, { routes = [], mode }: RpgView): Passage {
  const [first] = routes;
  const kind = first?.choosesLand ? "land" : "route";
  const boss = first?.bossNext && !first.choosesLand && first.boss;
  return {
    title: text.say(`world.choose.${kind}`),
    lines: [
      line(text.say(mode === "run" && kind === "land" ? "world.choose.land.run" : `world.choose.${kind}.about`)),
      ...(boss ? [line(text.say("world.route.boss-next", { boss: nameOf(text, "enemy", boss) }), "bad")] : []),
    ],
  };
}
