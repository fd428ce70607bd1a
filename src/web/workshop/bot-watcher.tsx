import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RpgEvent } from "../../rpg/events.ts";
import { type BotCheck, type BotFrame, type BotGame, isFlightView } from "../../workshop/bots/check.ts";
import { writeValue } from "../../workshop/notation.ts";
import { gameFailure, type Voice } from "../../workshop/sentences.ts";
import { FlightPicture } from "../flight/picture.tsx";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/field.tsx";
import { DuelStage } from "./duel-stage.tsx";
import { CodeBlock, Prose, Tick } from "./parts.tsx";

const FLIGHT_STEP_MS = 200;
const DUEL_STEP_MS = 1100;
const LISTED_MARKS = 20;

function FrameDetails({
  voice,
  frame: { command, annotation, printed, view },
}: {
  voice: Voice;
  frame: BotFrame;
}): VNode {
  const { text, language } = voice;
  const marks = annotation?.marks ?? [];
  const cells =
    marks
      .slice(0, LISTED_MARKS)
      .map(({ cell }) => cell)
      .join(", ") + (marks.length > LISTED_MARKS ? "…" : "");
  const place = isFlightView(view) && { column: String(view.bird.column), row: String(view.bird.row) };
  const sentences = [
    place && text.say("workshop.watch.place", place),
    command !== undefined && text.say("workshop.watch.answer", { command: writeValue(command, language) }),
    annotation?.note && text.say("workshop.watch.note", { note: annotation.note }),
    marks.length > 0 && text.say("workshop.watch.marks", { cells }),
  ];
  return (
    <>
      {sentences.map(
        (sentence) =>
          sentence && (
            <p key={sentence}>
              <Prose of={sentence} />
            </p>
          ),
      )}
      {printed.length > 0 && <h3>{text.say("workshop.printed")}</h3>}
      {printed.length > 0 && <CodeBlock code={printed.join("\n")} label={text.say("workshop.printed")} />}
    </>
  );
}

function Playback({ voice, check, game }: { voice: Voice; check: BotCheck; game: BotGame }): VNode {
  const { text } = voice;
  const { reducedMotion } = useApp().settings;
  const last = game.frames.length - 1;
  const [wanted, setPosition] = useState(0);
  const [isPlaying, setPlaying] = useState(!reducedMotion);
  const position = Math.min(wanted, last);
  const frame = game.frames[position] as BotFrame;
  const { view } = frame;
  const moves = isPlaying && position < last;

  useEffect(() => {
    setPosition(0);
    setPlaying(!reducedMotion);
  }, [game]);
  useEffect(() => {
    if (!moves) return;
    const timer = setTimeout(setPosition, isFlightView(view) ? FLIGHT_STEP_MS : DUEL_STEP_MS, position + 1);
    return () => clearTimeout(timer);
  }, [moves, position, game]);

  function seek(to: number): void {
    setPlaying(false);
    setPosition(Math.max(0, Math.min(last, to)));
  }
  function toggle(): void {
    if (position === last) setPosition(0);
    setPlaying(!moves);
  }

  const step = text.say("workshop.watch.step", { step: position, last });
  const failure = position === last && gameFailure(voice, check.lesson, game);
  return (
    <>
      {isFlightView(view) ? (
        <FlightPicture view={view} marks={frame.annotation?.marks} />
      ) : (
        <DuelStage view={view} events={frame.events as RpgEvent[]} />
      )}
      <div class="workshop-player">
        <Button
          kind="round"
          icon="gi:previous-button"
          label={text.say("workshop.watch.back")}
          onClick={() => seek(position - 1)}
        />
        <Button
          kind="round"
          icon={moves ? "gi:pause-button" : "gi:play-button"}
          label={text.say(moves ? "workshop.watch.pause" : "workshop.watch.play")}
          onClick={toggle}
        />
        <Button
          kind="round"
          icon="gi:next-button"
          label={text.say("workshop.watch.forward")}
          onClick={() => seek(position + 1)}
        />
        <input
          type="range"
          max={last}
          value={position}
          aria-label={step}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="workshop-frame" aria-live={moves ? "off" : "polite"}>
        <strong>{step}</strong>
        <FrameDetails voice={voice} frame={frame} />
        {failure && (
          <p class="workshop-failure">
            <Prose of={failure.message} />
          </p>
        )}
      </div>
    </>
  );
}

/** The games that a bot played for its check. It opens on the first that was lost. */
export function BotWatcher({ voice, check }: { voice: Voice; check: BotCheck }): VNode {
  const { text } = voice;
  const { games, passed } = check;
  const [picked, setPicked] = useState<BotGame | null>(null);
  const firstLost = passed ? undefined : games.find(({ ending }) => ending.type !== "won");
  const game = (games.find((each) => each === picked) ?? firstLost ?? games[0]) as BotGame;
  const options = games.map(({ ending }, value) => ({
    value,
    label: (
      <>
        {text.number(value + 1)} <Tick passed={ending.type === "won"} />
      </>
    ),
  }));
  return (
    <>
      <Choice
        label={text.say("workshop.watch.games")}
        value={games.indexOf(game)}
        onChange={(index) => setPicked(games[index] ?? null)}
        options={options}
      />
      <Playback voice={voice} check={check} game={game} />
    </>
  );
}
