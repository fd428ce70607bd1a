import type { VNode } from "preact";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { Effect } from "../../rpg/effects.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { offerPicture } from "../../text/rpg/build/offers.ts";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { ELEMENT_ICONS } from "./bursts.tsx";
import { iconOf, Picture } from "./picture.tsx";
import { RouteArt } from "./routes.tsx";

const ICONS: Partial<Record<RpgCommand["type"], IconName>> = {
  attack: "gi:broadsword",
  guard: "gi:checked-shield",
  flee: "gi:run",
  leave: "gi:boot-prints",
  "take-wing": "gi:feathered-wing",
  revive: "gi:angel-wings",
  decline: "gi:tombstone",
};

const GAINS: Partial<Record<Effect["type"], IconName>> = {
  relic: "gi:gem-pendant",
  technique: "gi:skills",
  improve: "gi:anvil",
  lift: "gi:sparkles",
  potion: "gi:round-bottom-flask",
  boon: "gi:laurels",
  experience: "gi:open-book",
  reveal: "gi:treasure-map",
  heal: "gi:hearts",
  coins: "gi:two-coins",
};

/** An event's choice goes by the first thing that it gives. */
function gainIcon(effects: readonly Effect[]): IconName | undefined {
  const gain = effects.find((effect) => GAINS[effect.type] && !("amount" in effect && Number(effect.amount) < 0));
  return gain && GAINS[gain.type];
}

/** The picture on an option's card. */
export function OptionArt({ view, option: { command, id, offer, effects } }: { view: RpgView; option: Option }): VNode {
  const { text } = useApp();
  if (id && (command.type === "drink" || command.type === "buy")) return <Picture table="potion" id={id} />;
  const route = command.type === "choose" && view.routes?.[command.index];
  if (route) return <RouteArt route={route} />;
  const picture = offer && offerPicture(offer);
  if (picture)
    return picture.table === "relic" ? <Picture {...picture} /> : <Icon name={iconOf(text, "technique", picture.id)} />;
  // A released replay's options carry no offer.
  if (id && command.type === "choose" && view.relics) return <Picture table="relic" id={id} />;
  if (command.type === "technique") return <Icon name={iconOf(text, "technique", command.technique)} />;
  if (command.type === "cast") return <Icon name={id ? iconOf(text, "spell", id) : ELEMENT_ICONS[command.element]} />;
  return <Icon name={ICONS[command.type] ?? gainIcon(effects) ?? "gi:direction-signs"} />;
}
