import type { VNode } from "preact";
import { actionOf } from "../../play/adventure/actions.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { ELEMENT_ICONS } from "./bursts.tsx";
import { Forecast } from "./forecast.tsx";
import { iconOf, Picture } from "./picture.tsx";

const ICONS: Partial<Record<RpgCommand["type"], IconName>> = {
  attack: "gi:broadsword",
  guard: "gi:checked-shield",
  flee: "gi:run",
  leave: "gi:boot-prints",
  "take-wing": "gi:feathered-wing",
  revive: "gi:angel-wings",
  decline: "gi:tombstone",
};

function artOf(view: RpgView, { command, id }: Option): VNode {
  if (id && (command.type === "drink" || command.type === "buy")) return <Picture table="potion" id={id} />;
  if (id && command.type === "choose" && view.relics) return <Picture table="relic" id={id} />;
  if (command.type === "technique") return <Icon name={iconOf("technique", command.technique)} />;
  if (command.type === "cast") return <Icon name={id ? iconOf("spell", id) : ELEMENT_ICONS[command.element]} />;
  return <Icon name={ICONS[command.type] ?? "gi:direction-signs"} />;
}

interface CardProps {
  view: RpgView;
  option: Option;
  onPick(command: RpgCommand): void;
  /** Told while the pointer or the focus is on it. */
  onAim?(command: RpgCommand | null): void;
  /** Only its name, for what is seldom wise. */
  small?: boolean;
  /** Its key, where that is not the usual one. */
  cap?: VNode | null;
}

/** One that is unavailable can still be pressed: the rules then say why not. */
export function OptionCard({ view, option, onPick, onAim, small, cap }: CardProps): VNode {
  const { text } = useApp();
  const { command, refusal, warning, preview } = option;
  const words = optionWords(text, view, option);
  const action = actionOf(view, option);
  const kind = command.type === "cast" ? command.element : command.type;
  const looks = ["option", `option-${kind}`, small && "option-small", preview?.kills && "option-kills"];
  const aim = (): void => onAim?.(command);
  const rest = (): void => onAim?.(null);
  return (
    <button
      type="button"
      class={looks.filter(Boolean).join(" ")}
      aria-disabled={refusal !== null}
      title={[words.about, words.effects, words.warning].filter(Boolean).join("\n")}
      onClick={() => onPick(command)}
      onPointerEnter={(event) => event.pointerType === "mouse" && aim()}
      onPointerLeave={rest}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && aim()}
      onBlur={rest}
    >
      <span class="option-art">{artOf(view, option)}</span>
      <span class="option-words">
        <b>{words.label}</b> {words.cost && <span class="option-cost">{words.cost} </span>}
        <span class={small ? "unseen" : "option-brief"}>{words.brief}</span>
        {!small && cap === undefined && <Forecast view={view} option={option} />}
        {warning && <span class="unseen"> {words.warning}</span>}
      </span>
      {warning === "lethal" && (
        <span class="option-lethal">
          <Icon name="gi:death-skull" />
        </span>
      )}
      {cap === undefined ? action && <KeyCap action={action} /> : cap}
    </button>
  );
}
