import type { Element } from "../../rpg/effects.ts";
import type { Side } from "../../rpg/events.ts";
import type { DuelView, EnemyView, Intent, StatusView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { effectsText } from "./effects.ts";
import { described, type Line, line, type Passage, phrases } from "./line.ts";
import { aboutOf, elementName, enemyLabel, moveName, statusLabel } from "./names.ts";

/** The enemy's patience is mentioned once it is this close to running out. */
const ENRAGE_NOTICE = 3;

/** What changes the right move: the trait, immunities and weaknesses. */
export function enemyTraits(
  text: Text,
  enemy: { id: string; hasTrait: boolean; eliteTrait?: string; immune: Element[]; weak: Element[] },
): Line[] {
  const lines = enemy.hasTrait ? [line(described(text, `enemy.${enemy.id}.trait`), "notable")] : [];
  if (enemy.eliteTrait) lines.push(line(described(text, `elite.${enemy.eliteTrait}`), "notable"));
  for (const kind of ["immune", "weak"] as const) {
    const elements = enemy[kind].map((element) => elementName(text, element));
    if (elements.length === 0) continue;
    lines.push(
      line(text.say(`rpg.enemy.${kind}`, { elements: text.list(elements) }), kind === "weak" ? "good" : "bad"),
    );
  }
  return lines;
}

const rewardLines = (text: Text, { reward }: EnemyView): Line[] =>
  reward ? [line(text.say("world.reward", { effects: effectsText(text, reward) }), "good")] : [];

/** For weighing a fight at a glance: the enemy's traits and what it carries. */
export function enemyInBrief(text: Text, enemy: EnemyView): Line[] {
  return [...enemyTraits(text, { ...enemy, immune: [], weak: [] }), ...rewardLines(text, enemy)];
}

/** An intent lists the move's own effects and then the blows that the trait adds, which need its name. */
function intentEffects(text: Text, enemy: EnemyView, { id, effects }: Intent): string {
  const own = enemy.moves.find((move) => move.id === id)?.effects.length ?? effects.length;
  const told = effectsText(text, effects.slice(0, own), "enemy");
  if (own >= effects.length) return told;
  return text.say("rpg.duel.intent.trait", {
    effects: told,
    trait: text.content(`enemy.${enemy.id}.trait.name`),
    added: effectsText(text, effects.slice(own), "enemy"),
  });
}

/** "Next: Bite, 12 damage." */
export function intentLine(text: Text, { enemy, intent }: DuelView, health: number): Line {
  if (!intent) return line(text.say("rpg.duel.intent.hidden"), "quiet");
  if (enemy.statuses.some(({ id }) => id === "stun")) return line(text.say("rpg.duel.intent.stunned"), "good");
  const blows = intent.effects.flatMap((each) => (each.type === "damage" ? [each.amount * (each.hits ?? 1)] : []));
  // Separate blows are added up for the player.
  const usual = blows.length <= 1 && (blows[0] ?? 0) === intent.damage ? "rpg.duel.intent" : "rpg.duel.intent.differs";
  const told = text.say(intent.damage >= health ? "rpg.duel.intent.fatal" : usual, {
    move: moveName(text, enemy.id, intent.id),
    effects: intentEffects(text, enemy, intent),
    damage: intent.damage,
  });
  return line(told, intent.damage > 0 ? "bad" : "plain");
}

export function enrageLines(text: Text, { enrageIn: rounds }: DuelView): Line[] {
  return rounds === null || rounds > ENRAGE_NOTICE ? [] : [line(text.say("rpg.duel.enrage", { rounds }), "bad")];
}

/** "On you: Burn 4, Shield 10." */
export function statusLines(text: Text, side: Side, statuses: readonly StatusView[]): Line[] {
  const labels = statuses.map((status) => statusLabel(text, status));
  return labels.length === 0 ? [] : [line(text.say("rpg.duel.statuses", { side, statuses: phrases(text, labels) }))];
}

/** Each status with what it means. */
export function statusMeanings(text: Text, statuses: readonly StatusView[]): Line[] {
  return statuses.map((status) =>
    line(text.say("rpg.named", { name: statusLabel(text, status), about: aboutOf(text, "status", status.id) })),
  );
}

/** All that is known of an enemy, on the map or in a duel. */
export function inspectEnemy(text: Text, enemy: EnemyView, duel: DuelView | null = null): Passage {
  const { health, maxHealth, power, experience } = enemy;
  const moves = enemy.moves.map(({ id, effects }) =>
    line(text.say("rpg.named", { name: moveName(text, enemy.id, id), about: effectsText(text, effects, "enemy") })),
  );
  const lucky = duel && duel.dodgeChance + duel.doubleChance > 0;
  return {
    title: enemyLabel(text, enemy),
    lines: [
      line(aboutOf(text, "enemy", enemy.id), "story"),
      line(text.say("rpg.enemy.vitals", { health, maxHealth, power, experience })),
      ...rewardLines(text, enemy),
      ...enemyTraits(text, enemy),
      ...moves,
      line(text.say("rpg.enemy.odds"), "quiet"),
      ...(lucky
        ? [line(text.say("rpg.enemy.luck", { dodge: duel.dodgeChance, double: duel.doubleChance }), "quiet")]
        : []),
      ...statusMeanings(text, enemy.statuses),
    ],
  };
}
