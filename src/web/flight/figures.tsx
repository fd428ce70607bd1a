import type { VNode } from "preact";
import { seedsShown } from "../../play/presenters/flying/scatter.ts";
import { eagleHabit, eagleName } from "../../text/wings/events.ts";
import { raceText } from "../../text/wings/ghost.ts";
import { goalsOf, MOST_STARS } from "../../text/wings/records.ts";
import type { Temperament } from "../../wings/content.ts";
import type { Ghost } from "../../wings/ghost.ts";
import { TICKS_PER_SECOND } from "../../wings/units.ts";
import type { WingsView } from "../../wings/view.ts";
import { useApp } from "../shell/app.ts";
import { Icon } from "../ui/icon.tsx";
import { Portrait } from "./stills.tsx";

export function Figures({ view, scatter, ghost }: { view: WingsView; scatter: number; ghost?: Ghost | null }): VNode {
  const { text } = useApp();
  const { power, phase } = view;
  const mood = power ? (power.fading ? "fading" : "lifted") : phase;
  const figures = [
    ["score", text.number(view.score)],
    ["seeds", text.number(seedsShown(view, scatter))],
    ["left", text.number(view.seedsLeft)],
    ["time", text.say("wings.seconds", { n: Math.floor(view.tick / TICKS_PER_SECOND) })],
  ] as const;
  return (
    <div class="flight-figures">
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{text.say(`wings.hud.${name}`)}</dt>
            <dd data-figure={name}>{value}</dd>
          </div>
        ))}
      </dl>
      {view.eagles.length > 0 && <p class={`flight-mood flight-mood-${mood}`}>{text.say(`wings.hud.${mood}`)}</p>}
      {ghost && <p class="flight-mood flight-race">{raceText(text, view, ghost)}</p>}
    </div>
  );
}

export function Star({ earned }: { earned: boolean }): VNode {
  return (
    <span class={earned ? "flight-star flight-star-earned" : "flight-star"}>
      <Icon name="gi:round-star" />
    </span>
  );
}

export function Stars({ count }: { count: number }): VNode {
  const { text } = useApp();
  return (
    <span class="flight-stars" role="img" aria-label={text.say("wings.stars", { n: count, most: MOST_STARS })}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} earned={index < count} />
      ))}
    </span>
  );
}

export function Goals({ view }: { view: WingsView }): VNode {
  const { text } = useApp();
  return (
    <ul class="flight-list">
      {goalsOf(text, view).map(({ label, met }) => (
        <li key={label}>
          <Star earned={met} />
          <span aria-hidden="true">{label}</span>
          <span class="unseen">{text.say(met ? "wings.goal.met" : "wings.goal.missed", { goal: label })}</span>
        </li>
      ))}
    </ul>
  );
}

export function Habits({ temperaments }: { temperaments: readonly Temperament[] }): VNode {
  const { text } = useApp();
  return (
    <ul class="flight-list">
      {[...new Set(temperaments)].map((each) => (
        <li key={each}>
          <Portrait kind={each} />
          <span>
            <b>{eagleName(text, each)}</b> <small>{eagleHabit(text, each)}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
