import type { Offer } from "../../rpg/build/offer.ts";
import type { Side } from "../../rpg/events.ts";
import type { Option, Preview, RouteView, RpgView, StatusView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { aerieChoice } from "./aerie.ts";
import { offerWords } from "./build/offers.ts";
import { rankedName, techniqueCost } from "./build/parts.ts";
import { effectsText } from "./effects.ts";
import { phrases } from "./line.ts";
import { aboutOf, directionName, isAilment, nameOf, statusLabel } from "./names.ts";
import { refusalText, withRealWait } from "./refusals.ts";
import { routeAbout, routeLabel, routeText } from "./routes.ts";

/** An option in words. Only `label` is never empty. */
export interface OptionWords {
  /** "Fireball", "Health potion ×2". */
  label: string;
  /** "14 mana", "12 coins", "rests 3 turns". */
  cost: string;
  /** For one row beside the label: why it is unavailable, else its preview, else its effects. */
  brief: string;
  /** The preview without the damage dealt and taken, for a table that has columns for those. */
  aside: string;
  /** What it does by itself, with numbers. */
  effects: string;
  /** Its description in the content, for a details panel. */
  about: string;
  unavailable: string;
  warning: string;
}

function labelOf(text: Text, view: RpgView, { command, id }: Option): string {
  switch (command.type) {
    case "move":
      return text.say("rpg.option.move", { direction: directionName(text, command.direction) });
    case "cast":
      return id ? nameOf(text, "spell", id) : text.say(`menu.action.${command.element}`);
    case "technique":
      return rankedName(text, command.technique, view.hero.build?.techniques.find((slot) => slot.id === id)?.rank);
    case "drink": {
      const potion = nameOf(text, "potion", command.potion);
      const count = view.hero.bag.find((item) => item.id === command.potion)?.count ?? 1;
      return count > 1 ? text.say("rpg.bag.item", { potion, count }) : potion;
    }
    case "buy":
      return nameOf(text, "potion", id ?? "");
    case "choose":
      return view.event ? text.content(`event.${view.event.id}.${id}.label`) : nameOf(text, "relic", id ?? "");
    case "leave":
      if (view.pick) return text.say(view.pick.learning ? "menu.back" : "builds.option.keep");
      return text.say("rpg.option.leave", { phase: view.phase });
    case "take-wing":
    case "revive":
    case "decline":
      return text.say(`rpg.option.${command.type}`, { phase: view.phase });
    case "fly":
      return text.say("rpg.option.take-wing");
    case "surrender":
      return text.say("menu.surrender");
    default:
      return text.say(`menu.action.${command.type}`);
  }
}

function aboutText(text: Text, view: RpgView, { command, id }: Option): string {
  switch (command.type) {
    case "attack":
    case "guard":
    case "flee":
    case "revive":
      return text.say(`rpg.does.${command.type}`);
    case "decline":
      return text.say(view.mode === "run" ? "runs.does.decline" : "rpg.does.decline");
    case "cast":
      return id ? aboutOf(text, "spell", id) : "";
    case "technique":
      return aboutOf(text, "technique", command.technique);
    case "drink":
    case "buy":
      return aboutOf(text, "potion", id ?? "");
    case "choose":
      return view.event ? "" : aboutOf(text, "relic", id ?? "");
    default:
      return "";
  }
}

function effectsOf(text: Text, view: RpgView, { command, effects }: Option): string {
  const choice = command.type === "choose" ? (view.event?.choices[command.index] ?? view.aerie?.ground) : undefined;
  if (choice?.risk) {
    const { chance } = choice.risk;
    const risk = effectsText(text, choice.risk.effects);
    return text.say("rpg.does.risk", { effects: effectsText(text, choice.effects), chance, risk });
  }
  const ware = command.type === "buy" ? view.shop?.[command.slot] : undefined;
  if (ware) return text.say("rpg.does.ware", { effects: effectsText(text, ware.effects), weight: ware.weight });
  return effects.length > 0 ? effectsText(text, effects) : "";
}

function costOf(text: Text, view: RpgView, { command, cost, cooldown, spends, preview }: Option): string {
  if (command.type === "technique") return techniqueCost(text, { cooldown, spends });
  if (command.type === "flee") {
    const health = text.say("rpg.cost.health", { cost: preview?.taken ?? 0 });
    return phrases(text, cost > 0 ? [health, text.say("rpg.cost.coins", { cost })] : [health]);
  }
  // An event's choice tells its price among its effects.
  if (cost === 0 || command.type === "choose") return "";
  if (command.type !== "cast") return text.say("rpg.cost.coins", { cost });
  return text.say(view.hero.mana === null ? "rpg.cost.health" : "rpg.cost.mana", { cost });
}

/** The rest of a preview already tells what these two do. */
export const isNews = ({ id }: StatusView): boolean => id !== "stun" && id !== "guard";

function statusPhrases(text: Text, { inflicts, gains }: Preview): string[] {
  const told =
    (side: Side) =>
    (each: StatusView): string =>
      text.say(isAilment(text, each.id) ? "rpg.preview.ailment" : "rpg.preview.advantage", {
        side,
        status: statusLabel(text, each),
      });
  return [...inflicts.filter(isNews).map(told("enemy")), ...gains.filter(isNews).map(told("hero"))];
}

/** The percent chance that the enemy dodges the blow of a preview, which leaves luck out. */
export const missChance = ({ duel }: RpgView, { preview, effects }: Option): number =>
  preview?.damage && effects.some(({ type }) => type === "damage") ? (duel?.dodgeChance ?? 0) : 0;

function warningOf(text: Text, view: RpgView, { warning, command, cost, effects }: Option): string {
  if (warning) return text.say(`rpg.warning.${warning}`, { cost });
  if (command.type === "leave" && view.phase === "relic") return text.say("rpg.warning.no-relic");
  if (command.type === "leave" && view.pick && !view.pick.learning) return text.say("builds.warning.keep");
  const onlyMana = effects.length > 0 && effects.every(({ type }) => type === "mana");
  return command.type === "buy" && onlyMana && view.hero.mana === null ? text.say("rpg.warning.early-mana") : "";
}

function previewText(text: Text, view: RpgView, option: Option, preview: Preview, withBlows: boolean): string {
  const { damage, taken, healed, mana, coins, kills, immune } = preview;
  const { type } = option.command;
  const strikes = damage > 0 || (!immune && option.effects.some((each) => each.type === "damage"));
  const isAnswered = taken > 0 || (Boolean(view.duel?.intent) && !kills);
  const parts = [
    immune && text.say("rpg.preview.immune"),
    preview.evaded && text.say("rpg.preview.evaded"),
    withBlows && strikes && text.say("rpg.preview.damage", { amount: damage }),
    preview.weak && text.say("rpg.event.hit.weak"),
    kills && text.say("rpg.preview.kills"),
    missChance(view, option) > 0 && text.say("rpg.preview.luck", { chance: missChance(view, option) }),
    healed > 0 && effectsText(text, [{ type: "heal", amount: healed }]),
    (mana > 0 || (mana < 0 && type !== "cast")) && effectsText(text, [{ type: "mana", amount: mana, on: "self" }]),
    option.spends !== undefined && effectsText(text, [{ type: "spend", ...option.spends }]),
    preview.interrupts && !kills && type !== "flee" && text.say("rpg.preview.interrupts"),
    withBlows && isAnswered && text.say("rpg.preview.taken", { amount: taken }),
    coins < 0 && type !== "flee" && text.say("rpg.preview.robbed", { amount: -coins }),
    preview.enemyHealed > 0 && text.say("rpg.effect.heal", { whom: "itself", amount: preview.enemyHealed }),
    ...(kills ? [] : statusPhrases(text, preview)),
    ...(preview.sheds ?? []).map((id) => text.say("rpg.preview.sheds", { status: nameOf(text, "status", id) })),
  ];
  return phrases(
    text,
    parts.filter((part) => part !== false),
  );
}

function offerOptionWords(text: Text, view: RpgView, { cost, refusal }: Option, offer: Offer): OptionWords {
  const { label, tag, rules, drawback, changes, partners, about } = offerWords(text, view, offer);
  const effects = [rules, drawback, changes, partners].filter(Boolean).join(" ");
  const unavailable = refusal ? refusalText(text, refusal) : "";
  const price = cost > 0 ? text.say("rpg.cost.coins", { cost }) : tag;
  return {
    label,
    cost: price,
    brief: unavailable || effects || about,
    aside: "",
    effects,
    about,
    unavailable,
    warning: "",
  };
}

function routeWords(text: Text, routes: RouteView[], { command }: Option): OptionWords {
  const blank = { cost: "", brief: "", aside: "", effects: "", about: "", unavailable: "", warning: "" };
  const route = command.type === "choose" ? routes[command.index] : undefined;
  if (!route) return { ...blank, label: text.say("world.route.default") };
  const effects = routeText(text, route);
  return { ...blank, label: routeLabel(text, route), about: routeAbout(text, route), effects, brief: effects };
}

export function optionWords(text: Text, view: RpgView, option: Option): OptionWords {
  if (view.routes) return routeWords(text, view.routes, option);
  if (option.offer) return offerOptionWords(text, view, option, option.offer);
  const { label, about } = view.aerie
    ? aerieChoice(text, view.aerie, option)
    : { label: labelOf(text, view, option), about: aboutText(text, view, option) };
  const effects = effectsOf(text, view, option);
  const unavailable = option.refusal ? refusalText(text, withRealWait(view, option.refusal)) : "";
  const preview = (withBlows: boolean): string =>
    option.preview ? previewText(text, view, option, option.preview, withBlows) : "";
  return {
    label,
    cost: costOf(text, view, option),
    brief: unavailable || preview(true) || effects || about,
    aside: preview(false),
    effects,
    about,
    unavailable,
    warning: warningOf(text, view, option),
  };
}
