import type { VNode } from "preact";
import { SCENES } from "../../play/presenters/keymap.ts";
import type { ModeId } from "../../rpg/setup.ts";
import { helpPassages } from "../../text/rpg/help.ts";
import { capitalised, line } from "../../text/rpg/line.ts";
import { cellName } from "../../text/rpg/names.ts";
import { PlaceFigure } from "../art/place-figure.tsx";
import { useApp } from "../shell/app.ts";
import { KeyCap } from "../ui/key-cap.tsx";
import { Lines } from "../ui/lines.tsx";
import { Page, Panel } from "../ui/page.tsx";
import "./styles/all.css";

const SIGHTS = ["finish", "shop", "treasure", "shrine", "event", "well", "aerie"] as const;
const KEYED = [...new Set([...SCENES.map, ...SCENES.duel, ...SCENES.choice])];

export function Help({ mode = "campaign" }: { mode?: ModeId }): VNode {
  const { text } = useApp();
  const controls = (["cards", "pointer", "gamepad"] as const).map((topic) => ({
    title: text.say(`web.help.${topic}`),
    lines: [line(text.say(`web.help.${topic}.text`))],
  }));
  return (
    <div class="columns help">
      <div class="stack">
        {[...helpPassages(text, mode), ...controls].map(({ title, lines }) => (
          <section key={title}>
            <h3>{title}</h3>
            <Lines lines={lines} />
          </section>
        ))}
      </div>
      <div class="stack">
        {SIGHTS.slice(0, mode === "campaign" || mode === "run" ? undefined : 2).map((kind) => (
          <p key={kind} class="relic">
            <PlaceFigure of={kind} />
            <span>
              <b>{capitalised(text, cellName(text, kind))}</b> {text.say(`rpg.about.${kind}`)}
            </span>
          </p>
        ))}
        <h3>{text.say("menu.setting.keys")}</h3>
        <div class="bindings">
          {KEYED.map((action) => (
            <p key={action} class="binding">
              {text.say(`menu.action.${action}`)} <KeyCap action={action} all />
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}

export function HelpPage(): VNode {
  const { text } = useApp();
  return (
    <Page title={text.say("menu.help")}>
      <Panel title={text.say("web.help.title")}>
        <Help />
      </Panel>
      <Panel title={text.say("web.help.credits")}>
        <p>{text.say("web.credit")}</p>
        <p>{text.say("web.help.credits.text")}</p>
        <p class="row">
          <a href="https://game-icons.net/about.html">game-icons.net</a>
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>
        </p>
      </Panel>
    </Page>
  );
}
