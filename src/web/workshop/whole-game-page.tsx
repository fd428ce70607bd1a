import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import { type Practice, startPractice } from "../../play/presenters/practice.ts";
import type { GameService } from "../../play/service/api.ts";
import type { Lessons } from "../../play/service/methods/lessons.ts";
import { isRuleId, RULE_IDS, type RuleId } from "../../workshop/ids.ts";
import { wholeGame } from "../../workshop/practice/scenes.ts";
import { StudentRules } from "../../workshop/practice/student-rules.ts";
import { isFlightRule } from "../../workshop/rules/truth.ts";
import { programOf } from "../../workshop/sandbox/runner.ts";
import type { Voice } from "../../workshop/sentences.ts";
import { Adventure } from "../adventure/map-page.tsx";
import { FlightScreen } from "../flight/flight-screen.tsx";
import { AppContext, useApp } from "../shell/app.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { WithWords } from "../shell/with-words.tsx";
import { Button } from "../ui/button.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { LessonsPage } from "./lessons-page.tsx";
import { CallLog, Prose, PythonProgress } from "./parts.tsx";
import { sayBroken } from "./rule-scene.tsx";
import { useRunner } from "./sandbox.ts";
import { SavedCode } from "./saved-code.ts";
import { useCodeLanguage, WithLessons } from "./with-lessons.tsx";

const LOOK_MS = 200;

/** The calls, below the game's own screen, which knows nothing of them. */
function Calls({ voice, student }: { voice: Voice; student: StudentRules }): VNode {
  const [, setLatest] = useState<number | undefined>();
  useEffect(() => {
    const timer = setInterval(() => setLatest(student.log.at(-1)?.number), LOOK_MS);
    return () => clearInterval(timer);
  }, [student]);
  return (
    <aside class="panel workshop-strip">
      <b>{voice.text.say("workshop.calls")}</b>
      <CallLog voice={voice} log={student.log} />
    </aside>
  );
}

interface GameProps {
  voice: Voice;
  practice: Practice;
  back: string;
  again(): void;
}

function Game({ voice, practice, back, again }: GameProps): VNode {
  const app = useApp();
  const { text } = voice;
  const title = text.say("workshop.whole.title");
  const service = useMemo(
    (): GameService => ("send" in practice ? { ...app.service, send: practice.send } : app.service),
    [practice],
  );
  const actions = (): VNode => (
    <>
      <Button onClick={again}>{text.say("workshop.scene.again")}</Button>
      <Button href={back}>{text.say("workshop.whole.back")}</Button>
    </>
  );
  if ("flight" in practice) {
    return (
      <Page title={title} back={back} fill>
        <FlightScreen presenter={practice.flight} starless retry={again} actions={actions} />
      </Page>
    );
  }
  const report = (error: unknown): void => app.toast(sayBroken(voice, error).replaceAll("`", ""));
  return (
    <AppContext.Provider value={{ ...app, service, report }}>
      <WithWords words={practice.map.words} content={practice.map.content}>
        <Adventure opened={practice.map} unsaved={{ title, back, actions }} />
      </WithWords>
    </AppContext.Provider>
  );
}

/** A whole maze or map on all the rules that the student has written. It waits for a click, as their code always does. */
function WholeGame({ id, lessons }: { id: RuleId; lessons: Lessons }): VNode {
  const { text, service, profile, settings } = useApp();
  const [language] = useCodeLanguage(lessons);
  const runner = useRunner(language);
  const [game, setGame] = useState<{ student: StudentRules; practice: Practice; seed: string } | null>(null);
  const [error, setError] = useState<unknown>(null);
  const voice = { text, language };
  const back = link(`lessons/${id}`);
  const rules = useMemo(
    () =>
      RULE_IDS.filter((lessonId) => isFlightRule(lessonId) === isFlightRule(id)).map((lessonId) => {
        const saved = new SavedCode(service, profile?.id ?? "", { lessonId, language }, lessons.works);
        saved.close();
        return { rule: lessonId, code: saved.code };
      }),
    [],
  );

  function start(): void {
    const programs = rules.flatMap(({ rule, code }) => (code === null ? [] : [[rule, programOf(code)]]));
    const student = new StudentRules(runner, Object.fromEntries(programs));
    const seed = String(Date.now());
    startPractice(student, wholeGame(isFlightRule(id) ? "wings" : "rpg", seed), paceOf(settings)).then(
      (practice) => setGame({ student, practice, seed }),
      setError,
    );
  }

  if (game) {
    return (
      <div class="workshop-whole">
        <Game key={game.seed} voice={voice} practice={game.practice} back={back} again={start} />
        <Calls voice={voice} student={game.student} />
      </div>
    );
  }
  return (
    <Page title={text.say("workshop.whole.title")} land="forge" back={back} narrow>
      <Panel>
        <p>{text.say("workshop.whole.about")}</p>
        <ul>
          {rules.map(({ rule, code }) => (
            <li key={rule}>
              <Prose of={text.say(code === null ? "workshop.whole.true-rule" : "workshop.whole.own-rule", { rule })} />
            </li>
          ))}
        </ul>
        <PythonProgress />
        {error !== null && (
          <p class="workshop-failure" role="alert">
            <Prose of={sayBroken(voice, error)} />
          </p>
        )}
        <Button kind="primary" icon="gi:play-button" onClick={start}>
          {text.say("menu.play")}
        </Button>
      </Panel>
    </Page>
  );
}

export function WholeGamePage({ params: { id = "" } }: PageProps): VNode {
  if (!isRuleId(id)) return <LessonsPage />;
  return <WithLessons>{(lessons) => <WholeGame id={id} lessons={lessons} />}</WithLessons>;
}
