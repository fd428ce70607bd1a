import type { ContentEntry, EventChoice, RpgContent } from "./content.ts";

/**
 * The English words of the content, by key:
 *
 * - `<table>.<id>.name` and `.about`, for class, technique, spell, status, difficulty, land, enemy, potion, relic, event
 * - `build.<id>`, `route.<id>`, `elite.<id>`, `land.<id>.rule` and `class.<id>.gift`, each with `.name` and `.about`
 * - `enemy.<id>.trait.name` and `.about`
 * - `enemy.<id>.move.<special>`; `enemy.<id>.phase.<n>`, from 1
 * - `event.<id>.<choice>.label`, `.result` and `.risk`
 * - `aerie.<way>.label`, `.result` and `.risk`; `aerie.home.tumbled` and `.walked`
 * - `land.<id>.opening` and `.closing`; `story.<id>`; `hint.<id>`
 */
export function rpgWords(content: RpgContent): Record<string, string> {
  const words: Record<string, string> = {};
  const describe = (key: string, { name, about }: Pick<ContentEntry, "name" | "about">): void => {
    words[`${key}.name`] = name;
    words[`${key}.about`] = about;
  };
  const describeChoice = (key: string, { label, result, risk }: EventChoice): void => {
    words[`${key}.label`] = label;
    words[`${key}.result`] = result;
    if (risk) words[`${key}.risk`] = risk.result;
  };
  const tables: Record<string, ContentEntry[]> = {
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
    route: content.routes ?? [],
    elite: content.eliteTraits ?? [],
  };
  for (const [table, entries] of Object.entries(tables)) {
    for (const entry of entries) describe(`${table}.${entry.id}`, entry);
  }
  for (const build of content.classes.flatMap(({ builds = [] }) => builds)) describe(`build.${build.id}`, build);
  for (const { id, gift } of content.classes) describe(`class.${id}.gift`, gift);
  for (const { id, trait, specials, phases = [] } of content.enemies) {
    if (trait) describe(`enemy.${id}.trait`, trait);
    for (const special of [...specials, ...phases.flatMap((phase) => phase.specials)]) {
      words[`enemy.${id}.move.${special.id}`] = special.name;
    }
    for (const [index, phase] of phases.entries()) words[`enemy.${id}.phase.${index + 1}`] = phase.text;
  }
  for (const { id, choices } of content.events) {
    for (const choice of choices) describeChoice(`event.${id}.${choice.id}`, choice);
  }
  for (const { id, opening, closing, rule } of content.lands) {
    if (rule) describe(`land.${id}.rule`, rule);
    words[`land.${id}.opening`] = opening;
    words[`land.${id}.closing`] = closing;
  }
  for (const table of ["ladder", "help", "feats"] as const) {
    for (const entry of content[table] ?? []) describe(`${table === "feats" ? "feat" : table}.${entry.id}`, entry);
  }
  if (content.aerie) {
    const { ways, home } = content.aerie;
    for (const way of ways) describeChoice(`aerie.${way.id}`, way);
    Object.assign(words, { "aerie.home.tumbled": home.tumbled, "aerie.home.walked": home.walked });
  }
  if (content.run) Object.assign(words, { "run.opening": content.run.opening, "run.closing": content.run.closing });
  for (const { id, text } of content.stories) words[`story.${id}`] = text;
  for (const [id, text] of Object.entries(content.hints)) words[`hint.${id}`] = text;
  return words;
}
