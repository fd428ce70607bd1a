import type { VNode } from "preact";
import type { RpgEvent, Side } from "../../rpg/events.ts";
import { nameOf } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { IMPACT_MS, timed } from "./last-turn.ts";
import { iconOf } from "./picture.tsx";

interface Floater {
  side: Side;
  look: "harm" | "great" | "heal" | "mana" | "gold" | "word";
  words: string;
  icon?: IconName;
}

const STAGGER_MS = 170;

function floaterOf(text: Text, event: RpgEvent): Floater | null {
  const signed = (amount: number): string => (amount < 0 ? "−" : "+") + text.number(Math.abs(amount));
  switch (event.type) {
    case "hit":
      if (event.amount === 0) return { side: event.target, look: "word", words: text.say("web.float.blocked") };
      return { side: event.target, look: event.doubled || event.weak ? "great" : "harm", words: signed(-event.amount) };
    case "hurt": {
      const icon = event.by === "burn" || event.by === "poison" ? iconOf(text, "status", event.by) : undefined;
      return { side: event.target, look: "harm", words: signed(-event.amount), icon };
    }
    case "dodged":
    case "immune":
      return { side: event.target, look: "word", words: text.say(`web.float.${event.type}`) };
    case "status": {
      const words = nameOf(text, "status", event.status);
      return { side: event.target, look: "word", words, icon: iconOf(text, "status", event.status) };
    }
    case "healed":
      return { side: event.target, look: "heal", words: signed(event.amount), icon: "gi:hearts" };
    case "rested":
      return event.health > 0 ? { side: "hero", look: "heal", words: signed(event.health), icon: "gi:hearts" } : null;
    case "mana":
      return { side: event.target, look: "mana", words: signed(event.amount), icon: "gi:water-drop" };
    case "coins":
      return { side: "hero", look: "gold", words: signed(event.amount), icon: "gi:two-coins" };
    case "level-up":
      return {
        side: "hero",
        look: "gold",
        words: text.say("rpg.level-up.title", { level: event.level }),
        icon: "gi:laurels",
      };
    default:
      return null;
  }
}

/** The numbers of a turn, rising from one side's head. The log says the same in words. */
export function Floaters({ events, side }: { events: readonly RpgEvent[]; side: Side }): VNode {
  const { text } = useApp();
  const floaters = timed(events).flatMap(({ event, at }) => {
    const floater = floaterOf(text, event);
    return floater?.side === side ? [{ ...floater, at }] : [];
  });
  let due = -STAGGER_MS;
  return (
    <div class="floaters" aria-hidden="true">
      {floaters.map(({ look, words, icon, at }, index) => {
        due = Math.max(at + IMPACT_MS, due + STAGGER_MS);
        return (
          <span
            key={index}
            class={`floater floater-${look}`}
            style={{ animationDelay: `${due}ms`, "--lane": index % 3 }}
          >
            {icon && <Icon name={icon} />}
            {words}
          </span>
        );
      })}
    </div>
  );
}
