import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Lessons } from "../../play/service/methods/lessons.ts";
import { failuresOf } from "../../workshop/check.ts";
import {
  CODE_LANGUAGES,
  type CodeLanguage,
  isLessonId,
  isRuleId,
  LESSON_IDS,
  type LessonId,
} from "../../workshop/ids.ts";
import { lessonTitle, sayInCode, type Voice } from "../../workshop/sentences.ts";
import { stubOf } from "../../workshop/stubs.ts";
import { useApp } from "../shell/app.ts";
import { explain } from "../shell/explain.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { BotWatcher } from "./bot-watcher.tsx";
import type { CodeEditor } from "./code-editor.ts";
import { Editor } from "./editor.tsx";
import { LessonText } from "./lesson-text.tsx";
import { LessonsPage } from "./lessons-page.tsx";
import { CodeBlock, Prose, PythonProgress } from "./parts.tsx";
import { RuleResults } from "./rule-results.tsx";
import { RuleScene } from "./rule-scene.tsx";
import { useRunner } from "./sandbox.ts";
import { SavedCode } from "./saved-code.ts";
import { useCheck } from "./use-check.ts";
import { LanguageChoice, useCodeLanguage, WithLessons } from "./with-lessons.tsx";

/** A rule is checked this long after the last keystroke. */
const TYPING_MS = 300;

function Passed({ voice, id }: { voice: Voice; id: LessonId }): VNode {
  const { text } = voice;
  const next = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];
  return (
    <div class="workshop-passed">
      <strong>✓ {text.say("workshop.all-pass")}</strong>
      <p>
        <Prose of={sayInCode(voice, isRuleId(id) ? `workshop.${id}.bend` : "workshop.bot-passed")} />
      </p>
      <Button kind="primary" href={link(next ? `lessons/${next}` : "lessons")}>
        {next ? text.say("workshop.next", { title: lessonTitle(text, next) }) : text.say("workshop.title")}
      </Button>
    </div>
  );
}

/** Ways back to other code: the stub, what last passed, and what another window had. Each asks before it replaces. */
function Versions({ saved, stub, replace }: { saved: SavedCode; stub: string; replace(code: string): void }): VNode {
  const { text } = useApp();
  const [offer, setOffer] = useState<{ label: string; code: string } | null>(null);
  const [isComparing, setComparing] = useState(false);
  const { passedCode = null, otherCode = null } = saved.stored ?? {};
  const versions = [
    { label: text.say("workshop.restore.passed"), code: passedCode },
    { label: text.say("workshop.restore.stub"), code: stub },
  ];
  function settle(chosen: string | null): void {
    if (chosen !== null) replace(chosen);
    saved.dropOther();
    setComparing(false);
  }
  return (
    <>
      {versions.map(
        ({ label, code }) =>
          code !== null &&
          code !== (saved.code ?? stub) && (
            <Button key={label} kind="quiet" onClick={() => setOffer({ label, code })}>
              {label}
            </Button>
          ),
      )}
      {otherCode !== null && <Button onClick={() => setComparing(true)}>{text.say("workshop.other")}</Button>}
      {offer && (
        <Confirm
          title={offer.label}
          yes={text.say("workshop.restore.yes")}
          onYes={() => {
            replace(offer.code);
            setOffer(null);
          }}
          onClose={() => setOffer(null)}
        >
          <p>{text.say("workshop.restore.ask")}</p>
          <CodeBlock code={offer.code} label={offer.label} />
        </Confirm>
      )}
      {isComparing && otherCode !== null && (
        <Dialog title={text.say("workshop.other")} onClose={() => setComparing(false)}>
          <p>{text.say("workshop.other.about")}</p>
          <CodeBlock code={otherCode} label={text.say("workshop.other")} />
          <div class="row row-end">
            <Button onClick={() => settle(null)}>{text.say("workshop.other.drop")}</Button>
            <Button onClick={() => settle(otherCode)}>{text.say("workshop.restore.yes")}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The code and the game, for one language. */
function Bench({ voice, id, saved }: { voice: Voice; id: LessonId; saved: SavedCode }): VNode {
  const { sound } = useApp();
  const { text, language } = voice;
  const runner = useRunner(language);
  const { result, isRunning, error, run, stop } = useCheck(runner, id, saved);
  const editor = useRef<CodeEditor>(null);
  const [, setChanges] = useState(0);
  const stub = stubOf(text, id, language);
  const code = saved.code ?? stub;
  const check = result?.check ?? null;
  // A rule is checked again as it is typed, and a bot only when it is run.
  const isOutdated = !isRuleId(id) && result?.code !== code;
  const failure = useMemo(() => (check ? failuresOf(voice, check)[0] : undefined), [check, text]);
  saved.onChange = () => setChanges((count) => count + 1);

  useEffect(() => {
    // A student's own code never starts by itself: it may be what used up the tab's memory.
    if (code === stub) run(code);
    else runner.ready().catch(() => {});
  }, []);
  useEffect(() => {
    if (check?.passed) sound("win");
  }, [check?.passed]);

  function type(typed: string): void {
    saved.type(typed);
    saved.onChange();
    if (isRuleId(id)) run(typed, TYPING_MS);
  }

  return (
    <>
      <Panel class="workshop-bench">
        <h2 class="unseen">{text.say("workshop.code")}</h2>
        <Editor
          handle={editor}
          code={code}
          language={language}
          failure={failure}
          onChange={type}
          onRun={() => run(code)}
        />
        <div class="row">
          <Button kind="primary" icon="gi:play-button" onClick={() => run(code)}>
            {text.say("workshop.run")}
          </Button>
          {isRunning && !isRuleId(id) && <Button onClick={stop}>{text.say("workshop.stop")}</Button>}
          <Versions saved={saved} stub={stub} replace={(other) => editor.current?.replace(other)} />
          <small class="workshop-saved muted">
            {saved.code !== null && text.say(saved.isSaved ? "workshop.saved" : "workshop.saving")}
          </small>
        </div>
        {language === "python" && <PythonProgress />}
        <div class="workshop-verdict" role="status" aria-busy={isRunning}>
          {saved.failure !== null && (
            <p class="notice">{text.say("workshop.unsaved", { reason: explain(text, saved.failure) })}</p>
          )}
          {error !== null && <p class="notice">{explain(text, error)}</p>}
          {!check && !isRunning && error === null && <p>{text.say("workshop.not-run")}</p>}
          {check?.passed && (isOutdated ? <p>{text.say("workshop.changed")}</p> : <Passed voice={voice} id={id} />)}
          {failure && (
            <p class="workshop-failure">
              <Prose of={failure.message} />
            </p>
          )}
        </div>
        {isRuleId(id) && <RuleResults voice={voice} id={id} check={check && "rows" in check ? check : null} />}
        <small class="workshop-keys muted">{text.say("workshop.editor.keys")}</small>
      </Panel>
      <Panel class="workshop-game">
        <h2 class="unseen">{text.say("workshop.game")}</h2>
        {isRuleId(id) && <RuleScene voice={voice} id={id} runner={runner} result={result} />}
        {check && "games" in check && <BotWatcher voice={voice} check={check} />}
        {!check && <p class="muted">{text.say("workshop.game.waiting")}</p>}
      </Panel>
    </>
  );
}

function Lesson({ id, lessons }: { id: LessonId; lessons: Lessons }): VNode {
  const { text, service, profile } = useApp();
  const [language, setLanguage] = useCodeLanguage(lessons);
  const saved = useMemo(() => {
    const open = (each: CodeLanguage): SavedCode =>
      new SavedCode(service, profile?.id ?? "", { lessonId: id, language: each }, lessons.works);
    return { javascript: open("javascript"), python: open("python") };
  }, []);
  useEffect(
    () => () => {
      for (const each of CODE_LANGUAGES) saved[each].close();
    },
    [],
  );
  const voice = { text, language };
  return (
    <Page
      title={lessonTitle(text, id)}
      land="forge"
      back={link("lessons")}
      tools={<LanguageChoice value={language} onChange={setLanguage} />}
    >
      <div class="workshop">
        <LessonText voice={voice} id={id} />
        <Bench key={language} voice={voice} id={id} saved={saved[language]} />
      </div>
    </Page>
  );
}

export function LessonPage({ params: { id = "" } }: PageProps): VNode {
  if (!isLessonId(id)) return <LessonsPage />;
  return <WithLessons>{(lessons) => <Lesson id={id} lessons={lessons} />}</WithLessons>;
}
