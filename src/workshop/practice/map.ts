import type { RpgCommand, RpgRefusal } from "../../rpg/commands.ts";
import type { RpgContent } from "../../rpg/content.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import { rpgGame } from "../../rpg/game.ts";
import type { Player, PlayerRules } from "../../rpg/player.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { RuleId } from "../ids.ts";
import type { Scene } from "./scenes.ts";
import type { StudentRules, UsableCall } from "./student-rules.ts";

export type PracticeTurn = { events: RpgEvent[]; view: RpgView } | { refusal: RpgRefusal };

/** A map that lives in memory only. */
export interface PracticeMap {
  /** At the start. */
  view: RpgView;
  /** Throws `BrokenRule`, and then nothing has changed. */
  send(command: RpgCommand): Promise<PracticeTurn>;
}

const MOST_POINTS = 1_000_000;
const LONGEST_NAME = 100;

/** The engine's numbers are whole and never negative. */
const points = (value: number): number => Math.min(MOST_POINTS, Math.max(0, Math.round(value)));
const playable = (player: Player): Player => ({
  ...player,
  health: points(player.health),
  mana: player.mana === null ? null : points(player.mana),
});

/** The role-playing game on a student's rules. Throws `BrokenRule`. */
export async function practiceMap(
  content: RpgContent,
  student: StudentRules,
  { setup, health, opening = [] }: Scene & { game: "rpg" },
): Promise<PracticeMap> {
  let calls: UsableCall[] = [];
  let nameShown: string | undefined;

  function ask<Result>(rule: RuleId, ...args: unknown[]): Result {
    const { value, call } = student.answer(rule, args);
    if (call) calls.push(call);
    return value as Result;
  }
  const rules: PlayerRules = {
    introduce: (player) => ask<string>("introduce", player).slice(0, LONGEST_NAME),
    revive(player) {
      const revived = ask<Player | null>("revive", player);
      return revived && playable(revived);
    },
    castSpell(manaCost, player) {
      const [after, damage] = ask<[Player, number]>("castSpell", manaCost, player);
      return [playable(after), points(damage)];
    },
  };
  const game = rpgGame(content, rules);
  let state = game.create(setup);
  if (health !== undefined) state.map.body.health = health;
  for (const command of opening) game.apply(state, command);

  /** Plays on a clone, since a try may be abandoned half-way. */
  function tryTurn(command: RpgCommand | null): PracticeTurn {
    calls = [];
    const next = game.clone(state);
    const outcome = command && game.apply(next, command);
    if (outcome && !outcome.ok) return { refusal: outcome.refusal };
    // Making the view calls `castSpell` again for each preview. Those calls decide nothing.
    const decisive = calls.splice(0);
    const view = game.view(next);
    const named = calls.find(({ rule }) => rule === "introduce");
    for (const call of decisive) student.record(call);
    if (named && view.hero.name !== nameShown) student.record(named);
    nameShown = view.hero.name;
    state = next;
    // Front ends translate the stand-in for a hidden name, which would cover up what the student's rule gave.
    const hidden = view.hero.hidden && !student.has("introduce");
    return { events: outcome?.events ?? [], view: { ...view, hero: { ...view.hero, hidden } } };
  }

  const { view } = (await student.run(() => tryTurn(null))) as { view: RpgView };
  return { view, send: (command) => student.run(() => tryTurn(command)) };
}
