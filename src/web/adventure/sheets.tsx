import type { VNode } from "preact";
import { potionOptions } from "../../play/presenters/adventure/actions.ts";
import { CHOICES } from "../../play/presenters/keymap.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgView } from "../../rpg/view.ts";
import { relicRows } from "../../text/rpg/build/sheet.ts";
import { inspectEnemy } from "../../text/rpg/enemy.ts";
import { bagText, inspectHero } from "../../text/rpg/hero.ts";
import { mapInWords } from "../../text/rpg/map.ts";
import { aboutOf, nameOf } from "../../text/rpg/names.ts";
import { places } from "../../text/rpg/places.ts";
import { refusalText } from "../../text/rpg/refusals.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { useKeys } from "../shell/keys.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { Lines } from "../ui/lines.tsx";
import { headingFor } from "./heading-for.ts";
import { OptionCard } from "./option-card.tsx";
import { Picture } from "./picture.tsx";
import { Token } from "./token.tsx";

export interface SheetProps {
  view: RpgView;
  /** Closes the sheet, and plays. */
  act(command: RpgCommand): void;
  onClose(): void;
}

/** On a huge map, the nearest are enough. */
const LISTED_PLACES = 30;

/** The first nine of a list go by number, and the key that opened a sheet shuts it. */
function useNumbers(commands: RpgCommand[], own: "bag" | "travel", { act, onClose }: SheetProps): void {
  const hear = (action: string): unknown => {
    const command = commands[(CHOICES as readonly string[]).indexOf(action)];
    return command ? act(command) : action === own && onClose();
  };
  useKeys("choice", hear, { inDialog: true });
  useKeys(own === "travel" ? "map" : null, hear, { inDialog: true });
}

const capFor = (index: number): VNode | null => (CHOICES[index] ? <KeyCap action={CHOICES[index]} /> : null);

export function BagSheet(props: SheetProps): VNode {
  const { text } = useApp();
  const { view, act, onClose } = props;
  const potions = potionOptions(view);
  useNumbers(
    potions.map(({ command }) => command),
    "bag",
    props,
  );
  return (
    <Dialog title={text.say("rpg.label.bag")} onClose={onClose}>
      <p>{bagText(text, view.hero)}</p>
      {potions.map((option, index) => (
        <OptionCard key={option.id} view={view} option={option} onPick={act} cap={capFor(index)} />
      ))}
      {view.hero.bag
        .filter(({ id }) => !potions.some((option) => option.id === id))
        .map(({ id, count }) => (
          <p key={id} class="relic">
            <Picture table="potion" id={id} />
            <span>
              <b>{text.say("rpg.bag.item", { potion: nameOf(text, "potion", id), count })}</b>{" "}
              {aboutOf(text, "potion", id)} <i>{refusalText(text, { type: "not-now", phase: view.phase })}</i>
            </span>
          </p>
        ))}
      {view.hero.relics.length > 0 && <h3>{text.say("rpg.label.relics")}</h3>}
      {relicRows(text, view).map(({ picture, name, rules }) => (
        <p key={name} class="relic">
          {picture && <Picture {...picture} />}
          <span>
            <b>{name}</b> {rules}
          </span>
        </p>
      ))}
    </Dialog>
  );
}

export function TravelSheet(props: SheetProps): VNode {
  const { text } = useApp();
  const { view, act, onClose } = props;
  const known = places(text, view).slice(0, LISTED_PLACES);
  const commands = known.map(({ cell }) => headingFor(view.map, cell));
  useNumbers(commands, "travel", props);
  return (
    <Dialog title={text.say("menu.action.travel")} onClose={onClose}>
      {known.map(({ cell, kind, route, text: words }, index) => (
        <button
          key={cell}
          type="button"
          class="option option-place"
          aria-disabled={route === null}
          onClick={() => act(headingFor(view.map, cell))}
        >
          <span class="option-art">
            {kind === "unknown" ? <Icon name="gi:fog" /> : <Token view={view} cell={cell} />}
          </span>
          <span class="option-words">{words}</span>
          {capFor(index)}
        </button>
      ))}
      <details>
        <summary>{text.say("web.map.in-words")}</summary>
        <Lines lines={mapInWords(text, view).map((row) => ({ text: row, tone: "plain" }))} />
      </details>
    </Dialog>
  );
}

/** The enemy in a duel and every choice in full, or else the hero. */
export function InspectSheet({ view, act, onClose, onHero }: SheetProps & { onHero?(): void }): VNode {
  const { text } = useApp();
  const duel = onHero && view.duel;
  const { title, lines } = duel ? inspectEnemy(text, duel.enemy, duel) : inspectHero(text, view);
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="likeness">
        {duel ? <Picture table="enemy" id={duel.enemy.id} /> : <HeroFigure of={view.hero.class} />}
      </div>
      <Lines lines={lines} />
      {duel && <h3>{text.say("web.duel.choices")}</h3>}
      {duel &&
        view.options.map((option) => (
          <OptionCard key={JSON.stringify(option.command)} view={view} option={option} onPick={act} cap={null} />
        ))}
      {duel && <Button onClick={onHero}>{text.say("web.hero.sheet")}</Button>}
    </Dialog>
  );
}
