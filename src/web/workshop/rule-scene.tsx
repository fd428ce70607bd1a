import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Practice, startPractice } from "../../play/presenters/practice.ts";
import type { RuleId } from "../../workshop/ids.ts";
import { SCENES, type Scene } from "../../workshop/practice/scenes.ts";
import { BrokenRule, StudentRules } from "../../workshop/practice/student-rules.ts";
import { isFlightRule } from "../../workshop/rules/truth.ts";
import { programOf, type Runner } from "../../workshop/sandbox/runner.ts";
import { callFailure, sayInCode, type Voice } from "../../workshop/sentences.ts";
import { explain } from "../shell/explain.ts";
import { link } from "../shell/routes.ts";
import { WithWords } from "../shell/with-words.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/field.tsx";
import { CallLog, Prose } from "./parts.tsx";
import { FlightStage, MapStage } from "./scene-stages.tsx";
import type { Checked } from "./use-check.ts";

/** Why a game on the student's rules can't go on. */
export function sayBroken(voice: Voice, error: unknown): string {
  if (!(error instanceof BrokenRule)) return explain(voice.text, error);
  return voice.text.say("workshop.broken", {
    rule: error.call.rule,
    message: callFailure(voice, error.call)?.message ?? "",
  });
}

function sceneLabel({ text }: Voice, scene: Scene): string {
  const { name = null, level = 1 } = scene.game === "rpg" ? scene.setup.hero : {};
  return name === null ? text.say("workshop.scene.hidden") : text.say("workshop.scene.hero", { name, level });
}

/** Whether the engine can use every result, right or wrong. */
const isPlayable = ({ check }: Checked): boolean =>
  "rows" in check && check.rows.every(({ call }) => call && call.verdict !== "fault" && call.verdict !== "wrong-type");

interface RuleSceneProps {
  voice: Voice;
  id: RuleId;
  runner: Runner;
  result: Checked | null;
}

/** The lesson's scene, which starts again whenever the code has changed into something that runs. */
export function RuleScene({ voice, id, runner, result }: RuleSceneProps): VNode {
  const { text } = voice;
  const [code, setCode] = useState<string | null>(null);
  const [choice, setChoice] = useState(0);
  const [restarts, setRestarts] = useState(0);
  const [game, setGame] = useState<{ student: StudentRules; practice: Practice; key: number } | null>(null);
  const [error, setError] = useState<unknown>(null);
  const [, setTurns] = useState(0);
  const onTurn = (): void => setTurns((count) => count + 1);
  const scenes = SCENES[id];

  useEffect(() => {
    if (result && isPlayable(result)) setCode(result.code);
  }, [result]);
  useEffect(() => {
    if (code === null) return;
    let isWanted = true;
    const program = programOf(code);
    const student = new StudentRules(runner, { [id]: program });
    setError(null);
    startPractice(student, scenes[choice] as Scene, "step").then(
      (practice) => isWanted && setGame({ student, practice, key: program.id }),
      (failure) => isWanted && setError(failure),
    );
    return () => {
      isWanted = false;
    };
  }, [code, choice, restarts]);

  const practice = game?.practice;
  return (
    <>
      <p>
        <Prose of={sayInCode(voice, `workshop.${id}.scene`)} />
      </p>
      {result && !isPlayable(result) && (
        <p class="muted">{text.say(game ? "workshop.scene.stale" : "workshop.scene.mend")}</p>
      )}
      {game && scenes.length > 1 && (
        <Choice
          label={text.say("workshop.scene")}
          value={choice}
          onChange={setChoice}
          options={scenes.map((scene, value) => ({ value, label: sceneLabel(voice, scene) }))}
        />
      )}
      {practice && "flight" in practice && <FlightStage key={game.key} presenter={practice.flight} onTurn={onTurn} />}
      {practice && "map" in practice && (
        <WithWords words={practice.map.words} content={practice.map.content}>
          <MapStage key={game.key} practice={practice} onTurn={onTurn} onError={setError} />
        </WithWords>
      )}
      {error !== null && (
        <p class="workshop-failure" role="alert">
          <Prose of={sayBroken(voice, error)} />
        </p>
      )}
      {game && (
        <>
          <h3>{text.say("workshop.calls")}</h3>
          <CallLog voice={voice} log={game.student.log} />
          <div class="row">
            <Button onClick={() => setRestarts(restarts + 1)}>{text.say("workshop.scene.again")}</Button>
            <Button href={link(`lessons/${id}/play`)}>
              {text.say(isFlightRule(id) ? "workshop.whole.maze" : "workshop.whole.map")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
