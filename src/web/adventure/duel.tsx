import type { VNode } from "preact";
import type { DuelView, Preview, RpgView, StatusView } from "../../rpg/view.ts";
import { intentLine } from "../../text/rpg/enemy.ts";
import { aboutOf, enemyLabel, heroName, isAilment, statusLabel } from "../../text/rpg/names.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Meter } from "../ui/meter.tsx";
import type { Beat } from "./beat.ts";
import { ELEMENT_ICONS } from "./bursts.tsx";
import { iconOf, Picture } from "./picture.tsx";
import { Actor, Clearing } from "./scene.tsx";

function Statuses({ statuses }: { statuses: readonly StatusView[] }): VNode {
  const { text } = useApp();
  return (
    <ul class="statuses">
      {statuses.map((status) => (
        <li key={status.id} class={isAilment(status.id) ? "ailment" : ""} title={aboutOf(text, "status", status.id)}>
          <Icon name={iconOf("status", status.id)} />
          <span class="status-words">{statusLabel(text, status)}</span>
          <span class="status-amount" aria-hidden="true">
            {text.number(status.amount)}
          </span>
        </li>
      ))}
    </ul>
  );
}

function intentIcon({ intent, enemy }: DuelView): IconName {
  if (!intent) return "gi:uncertainty";
  if (enemy.statuses.some(({ id }) => id === "stun")) return iconOf("status", "stun");
  for (const effect of intent.effects) {
    if (effect.type === "damage") return effect.element ? ELEMENT_ICONS[effect.element] : "gi:broadsword";
  }
  const [first] = intent.effects;
  return first?.type === "status" ? iconOf("status", first.status) : "gi:sparkles";
}

function Intent({ duel, health }: { duel: DuelView; health: number }): VNode {
  const { text } = useApp();
  const damage = duel.intent?.damage ?? 0;
  return (
    <p class={damage > 0 ? "intent intent-harmful" : "intent"}>
      <b aria-hidden="true">
        <Icon name={intentIcon(duel)} />
        {damage > 0 && text.number(damage)}
      </b>
      <span>{intentLine(text, duel, health).text}</span>
    </p>
  );
}

interface DuelProps {
  view: RpgView;
  duel: DuelView;
  land: string;
  beat: Beat | null;
  /** Of the choice under the pointer or the focus. */
  preview: Preview | null;
}

function Fighters({
  view,
  duel: { enemy },
  beat,
  won,
}: Pick<DuelProps, "view" | "duel" | "beat"> & { won?: true }): VNode {
  return (
    <>
      <Actor side="hero" beat={beat}>
        <HeroFigure of={view.hero.class} />
      </Actor>
      <Actor side="enemy" beat={beat} pose={won ? "vanishing" : enemy.rank === "ordinary" ? undefined : "large"}>
        <Picture table="enemy" id={enemy.id} />
      </Actor>
    </>
  );
}

export function Duel({ view, duel, land, beat, preview }: DuelProps): VNode {
  const { text } = useApp();
  const { hero } = view;
  const { enemy } = duel;
  return (
    <Clearing land={land} class="duel">
      <Fighters view={view} duel={duel} beat={beat} />
      <div class="plate plate-hero">
        <div class="plate-card">
          <h3>{heroName(text, hero)}</h3>
          <Meter
            kind="health"
            value={hero.health}
            max={hero.maxHealth}
            threat={preview?.taken ?? duel.intent?.damage}
          />
          {hero.mana !== null && <Meter kind="mana" value={hero.mana} max={hero.maxMana ?? 0} />}
        </div>
        <Statuses statuses={hero.statuses} />
      </div>
      <div class="plate plate-enemy">
        <div class="plate-card">
          <h3>{enemyLabel(text, enemy)}</h3>
          <Meter
            kind="health"
            value={enemy.health}
            max={enemy.maxHealth}
            threat={preview ? Math.max(0, preview.damage - preview.enemyHealed) : undefined}
          />
        </div>
        <Statuses statuses={enemy.statuses} />
      </div>
      <Intent duel={duel} health={hero.health} />
    </Clearing>
  );
}

/** The winning blow, fading away over whatever comes next. It takes no input, and holds none up. */
export function LastBlow({ land, beat }: { land: string; beat: Beat }): VNode | null {
  const { duel } = beat.before;
  if (!duel || !beat.events.some(({ type }) => type === "duel-won")) return null;
  return (
    <Clearing land={land} class="last-blow">
      <Fighters view={beat.before} duel={duel} beat={beat} won />
    </Clearing>
  );
}
