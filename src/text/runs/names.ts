import type { HeroClass } from "../../rpg/setup.ts";
import type { MessageKey } from "../keys.ts";
import { nameOf } from "../rpg/names.ts";
import type { Text } from "../text.ts";

export const featName = (text: Text, id: string): string => text.content(`feat.${id}.name`);
export const featAbout = (text: Text, id: string): string => text.content(`feat.${id}.about`);

/** "Rogue, step 3", or only "Rogue" on step 0. */
export function runnerName(text: Text, { class: heroClass, ladder }: { class: HeroClass; ladder: number }): string {
  const name = nameOf(text, "class", heroClass);
  return ladder > 0 ? text.say("runs.who", { class: name, ladder }) : name;
}

/** "Step 3: Shield wall", and the rule that it adds. */
export function stepWords(text: Text, ladder: number): { label: string; about: string } {
  const rule = text.rpg.ladder?.[ladder - 1];
  if (!rule) return { label: text.say("runs.step", { ladder }), about: text.say("runs.step.usual") };
  const label = text.say("runs.step.named", { ladder, name: text.content(`ladder.${rule.id}.name`) });
  return { label, about: text.content(`ladder.${rule.id}.about`) };
}

/** The name of something that a feat opens, from a key such as "relic.prism". */
export function thingName(text: Text, key: string): string {
  const [kind, id] = key.split(".");
  return kind === "bird" ? text.say(`runs.bird.${id}` as MessageKey) : text.content(`${key}.name`);
}

/** "Prism (relic) and Dove (bird)". null when the feats open nothing. */
export function thingsOpenedBy(text: Text, featIds: readonly string[]): string | null {
  const keys = featIds.flatMap((id) => text.rpg.feats?.find((feat) => feat.id === id)?.opens ?? []);
  const named = (key: string): string =>
    text.say("runs.feat.thing", { name: thingName(text, key), kind: key.slice(0, key.indexOf(".")) });
  return keys.length > 0 ? text.list(keys.map(named)) : null;
}

/** Feats that were just earned, in a line or two. */
export function featNews(text: Text, featIds: readonly string[]): string[] {
  if (featIds.length === 0) return [];
  const things = thingsOpenedBy(text, featIds);
  return [
    text.say("runs.feat.earned-named", {
      count: featIds.length,
      names: text.list(featIds.map((id) => featName(text, id))),
    }),
    ...(things ? [text.say("runs.feat.opened", { things })] : []),
  ];
}

/** A run that is under way, and where it stands. */
export function openRunText(
  text: Text,
  run: { weekly: boolean; class: HeroClass; ladder: number; map: number },
): string {
  return text.say("runs.continue.about", { weekly: String(run.weekly), hero: runnerName(text, run), map: run.map });
}
