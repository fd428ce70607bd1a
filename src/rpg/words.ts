import type { Entry, RpgContent } from "./content.ts";

/**
 * The English words of the content, by key:
 *
 * - `<table>.<id>.name` and `.about`, for class, technique, spell, status, difficulty, land, enemy, potion, relic, event
 * - `class.<id>.gift.name` and `.about`; `enemy.<id>.trait.name` and `.about`
 * - `enemy.<id>.move.<special>`; `enemy.<id>.phase.<n>`, from 1
 * - `event.<id>.<choice>.label`, `.result` and `.risk`
 * - `land.<id>.opening` and `.closing`; `story.<id>`; `hint.<id>`
 */
export function rpgWords(content: RpgContent): Record<string, string> {
  const words: Record<string, string> = {};
  const describe = (key: string, { name, about }: Pick<Entry, "name" | "about">): void => {
    words[`${key}.name`] = name;
    words[`${key}.about`] = about;
  };
  const tables: Record<string, Entry[]> = {
    class: content.classes,
    technique: content.classes.flatMap((kind) => kind.techniques),
    spell: content.spells,
    status: content.statuses,
    difficulty: content.difficulties,
    land: content.lands,
    enemy: content.enemies,
    potion: content.potions,
    relic: content.relics,
    event: content.events,
  };
  for (const [table, entries] of Object.entries(tables)) {
    for (const entry of entries) describe(`${table}.${entry.id}`, entry);
  }
  for (const { id, gift } of content.classes) describe(`class.${id}.gift`, gift);
  for (const { id, trait, specials, phases = [] } of content.enemies) {
    if (trait) describe(`enemy.${id}.trait`, trait);
    for (const special of [...specials, ...phases.flatMap((phase) => phase.specials)]) {
      words[`enemy.${id}.move.${special.id}`] = special.name;
    }
    for (const [index, phase] of phases.entries()) words[`enemy.${id}.phase.${index + 1}`] = phase.text;
  }
  for (const { id, choices } of content.events) {
    for (const choice of choices) {
      words[`event.${id}.${choice.id}.label`] = choice.label;
      words[`event.${id}.${choice.id}.result`] = choice.result;
      if (choice.risk) words[`event.${id}.${choice.id}.risk`] = choice.risk.result;
    }
  }
  for (const { id, opening, closing } of content.lands) {
    words[`land.${id}.opening`] = opening;
    words[`land.${id}.closing`] = closing;
  }
  for (const { id, text } of content.stories) words[`story.${id}`] = text;
  for (const [id, text] of Object.entries(content.hints)) words[`hint.${id}`] = text;
  return words;
}
