import type { ComponentChildren, VNode } from "preact";
import { actionOf } from "../../play/presenters/adventure/actions.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { capitalised } from "../../text/rpg/line.ts";
import { type OptionWords, optionWords } from "../../text/rpg/options.ts";
import { useApp } from "../shell/app.ts";
import { Icon } from "../ui/icon.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { OfferDetails } from "./build/offer-details.tsx";
import { Forecast } from "./forecast.tsx";
import { OptionArt } from "./option-art.tsx";
import { RouteDetails } from "./routes.tsx";
import { aimHandlers, type OnAim, useShortPress } from "./use-aim.ts";

interface CardProps {
  view: RpgView;
  option: Option;
  onPick(command: RpgCommand): void;
  onAim?: OnAim;
  /** "signs" gives a duel's numbers in place of its words, and "small" only the name and the cost. */
  look?: "words" | "signs" | "small";
  /** Its key, where that is not the usual one. */
  cap?: VNode | null;
  /** Goes under its words. */
  children?: ComponentChildren;
}

/** What it does, and then why not: something that is out of reach still says what it is. */
function Details({ view, option, words }: { view: RpgView; option: Option; words: OptionWords }): VNode {
  const { text } = useApp();
  const { brief, effects, about, unavailable, warning } = words;
  const does = unavailable ? effects || about : brief;
  const note = unavailable || warning;
  const route = option.command.type === "choose" && view.routes?.[option.command.index];
  if (route) return <RouteDetails route={route} />;
  if (option.offer) return <OfferDetails view={view} offer={option.offer} note={note} />;
  return (
    <>
      {does && <span class="option-brief">{capitalised(text, does)} </span>}
      {option.command.type === "choose" && about !== does && about && <span class="option-about">{about} </span>}
      {note && <span class="option-note">{note}</span>}
    </>
  );
}

/** One that is unavailable can still be pressed: the rules then say why not. */
export function OptionCard({ view, option, onPick, onAim, look = "words", cap, children }: CardProps): VNode {
  const { text } = useApp();
  const { command, refusal, warning, preview } = option;
  const words = optionWords(text, view, option);
  const action = actionOf(view, option);
  const kind = command.type === "cast" ? command.element : command.type;
  const press = useShortPress((byTouch) => {
    if (byTouch) onAim?.(null);
    onPick(command);
  });
  return (
    <button
      type="button"
      class={`option option-${kind} option-as-${look}${option.offer ? ` offer-${option.offer.type}` : ""}${preview?.kills ? " option-kills" : ""}`}
      aria-disabled={refusal !== null}
      {...aimHandlers({ command }, onAim)}
      {...press}
    >
      <span class="option-art">
        <OptionArt view={view} option={option} />
      </span>
      <span class="option-words">
        <b>{words.label}</b> {words.cost && <span class="option-cost">{words.cost} </span>}
        {look === "words" ? (
          <Details view={view} option={option} words={words} />
        ) : (
          <span class="unseen">{`${words.brief} ${words.warning}`}</span>
        )}
        {look === "signs" && <Forecast view={view} option={option} />}
        {children}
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

/** All that there is to say of the card or sign being aimed at. Its card's name already reads it to a screen reader. */
export function AimedWords({
  view,
  option,
  sentence,
}: {
  view: RpgView;
  option: Option | null;
  sentence: string | null;
}): VNode | null {
  const { text } = useApp();
  const words = option && optionWords(text, view, option);
  if (!words && !sentence) return null;
  return (
    <p class="aimed on-night" aria-hidden="true">
      {words ? (
        <span>
          <b>{words.label}</b> <span class="option-cost">{words.cost}</span> · {capitalised(text, words.brief)}
          {words.warning ? " · " : " "}
          <span class="tone-bad">{words.warning}</span> {words.about !== words.brief && <i>{words.about}</i>}
        </span>
      ) : (
        sentence
      )}
    </p>
  );
}
