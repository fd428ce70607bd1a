import type { VNode } from "preact";
import type { Lessons } from "../../play/service/methods/lessons.ts";
import { filesOf } from "../../workshop/folder.ts";
import { BOT_IDS, LESSON_IDS, type LessonId, RULE_IDS } from "../../workshop/ids.ts";
import { lessonTitle } from "../../workshop/sentences.ts";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { saveZip } from "./download.ts";
import { LanguageChoice, useCodeLanguage, WithLessons } from "./with-lessons.tsx";

const hasPassed = ({ works }: Lessons, id: LessonId): boolean =>
  works.some(({ lessonId, passedCode }) => lessonId === id && passedCode !== null);

function LessonLinks({ ids, lessons }: { ids: readonly LessonId[]; lessons: Lessons }): VNode {
  const { text } = useApp();
  return (
    <ol class="workshop-lessons">
      {ids.map((id) => {
        const passed = hasPassed(lessons, id);
        const isBegun = lessons.works.some(({ lessonId }) => lessonId === id);
        const notes = [
          passed ? text.say("workshop.passed") : isBegun && text.say("workshop.begun"),
          lessons.assigned.includes(id) && text.say("workshop.assigned"),
        ];
        return (
          <li key={id}>
            <a href={link(`lessons/${id}`)} data-passed={passed}>
              <b aria-hidden="true">{passed ? "✓" : text.number(LESSON_IDS.indexOf(id) + 1)}</b>
              <span>
                <strong>{lessonTitle(text, id)}</strong>
                <small>{[text.say(`workshop.${id}.topic`), ...notes.filter(Boolean)].join(" · ")}</small>
              </span>
            </a>
          </li>
        );
      })}
    </ol>
  );
}

function LessonList({ lessons }: { lessons: Lessons }): VNode {
  const { text } = useApp();
  const [language, setLanguage] = useCodeLanguage(lessons);
  const { works, assigned } = lessons;
  const next = [...assigned, ...LESSON_IDS].find((id) => !hasPassed(lessons, id));
  const passed = LESSON_IDS.filter((id) => hasPassed(lessons, id)).length;
  return (
    <Page title={text.say("workshop.title")} land="forge" back={link("workshop")}>
      <Panel>
        <p>{text.say("workshop.about")}</p>
        <div class="row workshop-start">
          <LanguageChoice value={language} onChange={setLanguage} />
          {next && (
            <Button kind="primary" icon="gi:play-button" href={link(`lessons/${next}`)}>
              {text.say(works.length > 0 ? "workshop.go-on" : "workshop.begin", { title: lessonTitle(text, next) })}
            </Button>
          )}
          {works.length > 0 && (
            <Button icon="gi:save-arrow" onClick={() => saveZip("marcel-workshop.zip", filesOf(works))}>
              {text.say("workshop.download")}
            </Button>
          )}
        </div>
        {works.length > 0 && <p class="muted">{text.say("workshop.progress", { passed, count: LESSON_IDS.length })}</p>}
      </Panel>
      {assigned.length > 0 && (
        <Panel title={text.say("workshop.assigned")}>
          <LessonLinks ids={assigned} lessons={{ works, assigned: [] }} />
        </Panel>
      )}
      <Panel title={text.say("workshop.rules")}>
        <LessonLinks ids={RULE_IDS} lessons={lessons} />
      </Panel>
      <Panel title={text.say("workshop.bots")}>
        <LessonLinks ids={BOT_IDS} lessons={lessons} />
      </Panel>
    </Page>
  );
}

export const LessonsPage = (): VNode => <WithLessons>{(lessons) => <LessonList lessons={lessons} />}</WithLessons>;
