import { type RpgBot, rpgBots } from "../../src/bots/rpg/built-in.ts";
import { skilledWith } from "../../src/bots/rpg/skilled.ts";
import { towardsFinish } from "../../src/bots/rpg/ways.ts";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import type { RpgContent } from "../../src/rpg/content.ts";
import type { RpgGame, RpgState } from "../../src/rpg/game.ts";
import type { Option, RpgView } from "../../src/rpg/view.ts";

// Each of these is the skilled bot with one kind of decision taken from it, which shows what that decision is worth.

type Override = (view: RpgView, random: (below: number) => number) => RpgCommand | null | undefined;

const except =
  (override: Override): RpgBot =>
  (tools) => {
    const skilled = rpgBots.skilled(tools);
    return (turn) => override(turn.view, tools.random) ?? skilled(turn);
  };

/** It always takes something, so that it is not simply a hero with less. */
const anyChoice: Override = ({ options }, random) => {
  const choices = options.filter(({ command, refusal }) => command.type === "choose" && !refusal);
  return choices.length > 0 ? choices[random(choices.length)]?.command : null;
};

export const randomPicks = except((view, random) => (view.pick || view.relics ? anyChoice(view, random) : null));
export const randomEvents = except((view, random) => (view.event ? anyChoice(view, random) : null));
export const fightsEverything = skilledWith({ fights: () => true });
export const runner = except((view) => (view.phase === "map" ? towardsFinish(view.map) : null));
export const neverFlies = skilledWith({ grounded: true });

/** The best trade of health in this round alone. It drinks only when that beats every blow. */
export const bestPreview = except(({ duel, options }) => {
  const trade = ({ preview, warning }: Option) =>
    preview ? preview.damage - preview.taken + (preview.kills ? 1e6 : 0) - (warning ? 1e6 : 0) : -1e9;
  const moves = options.filter(({ command }) => command.type !== "flee");
  return duel && moves.reduce((best, option) => (trade(option) > trade(best) ? option : best)).command;
});

/** Takes every technique of one build that it can, and leans to the build's relics. */
export function forced({ classes, relics }: RpgContent, build: string): RpgBot {
  const serving = (entries: readonly { id: string; builds?: string[] }[]) =>
    new Set(entries.filter(({ builds }) => builds?.includes(build)).map(({ id }) => id));
  const techniques = serving(classes.flatMap((kind) => kind.techniques));
  const suited = serving(relics);
  return skilledWith({
    favour: (hero) =>
      10_000 * (hero.techniques ?? []).filter(({ id }) => techniques.has(id)).length +
      20 * hero.relics.filter((id) => suited.has(id)).length,
  });
}

/** The view as it would be if the enemy always showed its normal attack. The real move still lands. */
export function blindToIntent(game: RpgGame, state: RpgState): RpgView {
  const twin = game.clone(state);
  twin.menu = null;
  if (twin.map.duel) twin.map.duel.intent = 0;
  return game.view(twin);
}
