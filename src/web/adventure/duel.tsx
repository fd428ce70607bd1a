import type { VNode } from "preact";
import type { DuelView, Preview, RpgView } from "../../rpg/view.ts";
import { enemyLabel, heroName } from "../../text/rpg/names.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { Meter } from "../ui/meter.tsx";
import { Intent } from "./intent.tsx";
import type { LastTurn } from "./last-turn.ts";
import { Picture } from "./picture.tsx";
import { Actor, Clearing } from "./scene.tsx";
import { Statuses } from "./statuses.tsx";
import type { OnAim } from "./use-aim.ts";

interface DuelProps {
  view: RpgView;
  duel: DuelView;
  land: string;
  lastTurn: LastTurn | null;
  /** Of the card being aimed at. */
  preview: Preview | null;
  onAim: OnAim;
}

type FightersProps = Pick<DuelProps, "view" | "duel" | "lastTurn"> & { won?: true };

function Fighters({ view, duel: { enemy }, lastTurn, won }: FightersProps): VNode {
  return (
    <>
      <Actor side="hero" lastTurn={lastTurn}>
        <HeroFigure of={view.hero.class} />
      </Actor>
      <Actor side="enemy" lastTurn={lastTurn} pose={won ? "beaten" : enemy.phase > 0 ? "roused" : undefined}>
        <Picture table="enemy" id={enemy.id} />
      </Actor>
    </>
  );
}

/** A boss's change, across the whole scene. The caption keeps its words for as long as the round lasts. */
function PhaseChange({ lastTurn }: { lastTurn: LastTurn }): VNode | null {
  const { text } = useApp();
  const change = lastTurn.events.findLast((event) => event.type === "boss-phase");
  if (!change) return null;
  return (
    <p class="phase-change" aria-hidden="true">
      <b>{text.say("web.duel.phase", { phase: change.phase + 1 })}</b> <i>{text.content(change.text)}</i>
    </p>
  );
}

export function Duel({ view, duel, land, lastTurn, preview, onAim }: DuelProps): VNode {
  const { text } = useApp();
  const { hero } = view;
  const { enemy } = duel;
  return (
    <Clearing land={land} class={`duel duel-${enemy.rank}`}>
      {lastTurn && <PhaseChange key={lastTurn.turn} lastTurn={lastTurn} />}
      <Fighters view={view} duel={duel} lastTurn={lastTurn} />
      <div class="plate plate-hero">
        <h3>{heroName(text, hero)}</h3>
        <Meter
          kind="health"
          value={hero.health}
          max={hero.maxHealth}
          change={preview ? preview.healed - preview.taken : -(duel.intent?.damage ?? 0)}
          labelled={preview !== null}
        />
        {hero.mana !== null && <Meter kind="mana" value={hero.mana} max={hero.maxMana ?? 0} change={preview?.mana} />}
        <Statuses statuses={hero.statuses} onAim={onAim} />
      </div>
      <div class="plate plate-enemy">
        <h3>{enemyLabel(text, enemy)}</h3>
        <Meter
          kind="health"
          value={enemy.health}
          max={enemy.maxHealth}
          change={preview ? preview.enemyHealed - preview.damage : 0}
          labelled
        />
        <Statuses statuses={enemy.statuses} onAim={onAim} />
      </div>
      <Intent duel={duel} health={hero.health} onAim={onAim} />
    </Clearing>
  );
}

interface LastBlowProps {
  land: string;
  lastTurn: LastTurn;
  /** Of the stage while the duel was on, so that nobody jumps. */
  size: { width: number; height: number };
}

/** The winning blow, fading away over whatever comes next. The next key plays at once, and a click clears it. */
export function LastBlow({ land, lastTurn, size }: LastBlowProps): VNode | null {
  const { duel } = lastTurn.before;
  if (!duel || !lastTurn.events.some(({ type }) => type === "duel-won")) return null;
  return (
    <div
      class="last-blow"
      aria-hidden="true"
      onClick={({ currentTarget }) => currentTarget.getAnimations()[0]?.finish()}
    >
      <div class="last-blow-stage" style={{ width: `${size.width}px`, height: `${size.height}px` }}>
        <Clearing land={land} class={`duel duel-${duel.enemy.rank}`}>
          <Fighters view={lastTurn.before} duel={duel} lastTurn={lastTurn} won />
        </Clearing>
      </div>
    </div>
  );
}
