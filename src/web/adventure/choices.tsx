import type { VNode } from "preact";
import { DIRECTIONS, neighbour } from "../../kernel/grid.ts";
import { actionOf } from "../../play/presenters/adventure/actions.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { cellLabel } from "../../text/rpg/map.ts";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { type IconName, Sign } from "../ui/icon.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { OfferedKeywords } from "./build/offer-details.tsx";
import type { Controls } from "./last-turn.ts";
import { OptionCard } from "./option-card.tsx";
import type { OnAim } from "./use-aim.ts";
import type { Looking } from "./use-looking.ts";

type Tool = "explore" | "travel" | "inspect" | "bag" | "build";
const TOOLS: Record<Tool, IconName> = {
  explore: "gi:compass",
  travel: "gi:boot-prints",
  inspect: "gi:magnifying-glass",
  bag: "gi:knapsack",
  build: "gi:skills",
};

interface ChoicesProps {
  view: RpgView;
  controls: Controls;
  looking: Looking;
  onAim: OnAim;
}

function Compass({ view, controls }: Pick<ChoicesProps, "view" | "controls">): VNode {
  const { text } = useApp();
  return (
    <div class="compass">
      {DIRECTIONS.map((direction) => {
        const thing = cellLabel(text, view, neighbour(view.map, view.map.at, direction));
        return (
          <Button
            key={direction}
            kind="round"
            label={text.say("rpg.map.beside", { direction: text.say(`menu.action.${direction}`), thing })}
            onClick={() => controls.act({ type: "move", direction })}
          >
            <Sign name="back" />
          </Button>
        );
      })}
    </div>
  );
}

const isMinor = ({ command, warning }: Option, view: RpgView): boolean =>
  (command.type === "leave" && !view.aerie?.home) ||
  command.type === "flee" ||
  (command.type === "cast" && view.hero.mana === null) ||
  warning === "no-pool";

/** Everything that the hero can do now. Potions with no key of their own are in the bag. */
export function Choices({ view, controls, looking, onAim }: ChoicesProps): VNode {
  const { text } = useApp();
  const onMap = view.phase === "map";
  const offered = view.options.filter((option) => {
    const { type } = option.command;
    if (option.refusal?.type === "not-learnt") return false;
    return type !== "move" && type !== "explore" && (type !== "drink" || actionOf(view, option) !== null);
  });
  const mainLook = view.duel ? "signs" : "words";
  const cards = (small: boolean): VNode[] =>
    offered
      .filter((option) => isMinor(option, view) === small)
      .map((option) => (
        <OptionCard
          key={JSON.stringify(option.command)}
          {...{ view, option }}
          look={small ? "small" : mainLook}
          onAim={view.duel ? onAim : undefined}
          onPick={controls.act}
        />
      ));
  const tool = (name: Tool, onClick: () => void, pressed?: boolean): VNode => (
    <Button icon={TOOLS[name]} label={text.say(`menu.action.${name}`)} onClick={onClick} pressed={pressed}>
      <span>{text.say(`menu.action.${name}`)}</span>
      <KeyCap action={name} />
    </Button>
  );

  if (onMap) {
    const { cursor } = looking;
    const isEnemy = view.enemies.some(({ cell }) => cell === cursor);
    return (
      <div class="wayfinding">
        <Compass view={view} controls={controls} />
        <div class="tools">
          {view.journey && tool("explore", () => controls.act({ type: "explore" }))}
          {tool("travel", () => controls.open("travel"))}
          {tool("inspect", looking.toggle, cursor !== null)}
          {tool("bag", () => controls.open("bag"))}
          {view.hero.build && tool("build", () => controls.open("build"))}
        </div>
        {cursor !== null && cursor !== view.map.at && (
          <Button icon={isEnemy ? "gi:broadsword" : TOOLS.travel} onClick={() => looking.pick(cursor, false)}>
            {text.say(isEnemy ? "menu.action.attack" : "web.map.go")}
          </Button>
        )}
      </div>
    );
  }
  return (
    <div class="choices">
      <div class={`options options-${view.phase}`}>{cards(false)}</div>
      <OfferedKeywords view={view} />
      {view.phase !== "fallen" && (
        <div class="minor">
          {tool("bag", () => controls.open("bag"))}
          {view.hero.build && tool("build", () => controls.open("build"))}
          {view.duel && tool("inspect", () => controls.open("inspect"))}
          {cards(true)}
        </div>
      )}
    </div>
  );
}
