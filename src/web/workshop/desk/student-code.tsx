import type { VNode } from "preact";
import type { StudentLessons } from "../../../play/service/methods/lessons.ts";
import { LANGUAGE_NAMES, LESSON_IDS } from "../../../workshop/ids.ts";
import { lessonTitle } from "../../../workshop/sentences.ts";
import { useApp } from "../../shell/app.ts";
import { useLoad } from "../../shell/use-load.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { CodeBlock, Tick } from "../parts.tsx";

/** One student's code. It is only ever text here: nothing on the desk runs it. */
export function StudentCode({ student, onClose }: { student: StudentLessons; onClose(): void }): VNode {
  const { text, service } = useApp();
  const load = useLoad(async () => {
    const works = await service.studentCode({ accountId: student.accountId });
    return works.sort((one, other) => LESSON_IDS.indexOf(one.lessonId) - LESSON_IDS.indexOf(other.lessonId));
  });
  return (
    <Dialog title={student.name || student.login} onClose={onClose} class="dialog-wide">
      {load.value?.length === 0 && <p>{text.say("workshop.desk.no-code")}</p>}
      <Loaded load={load}>
        {(works) =>
          works.map(({ lessonId, language, code, passedCode, savedAt }) => {
            const title = `${lessonTitle(text, lessonId)} (${LANGUAGE_NAMES[language]})`;
            const earlier = text.say("workshop.desk.code.passed");
            return (
              <div key={title} class="stack">
                <h3>
                  <Tick passed={passedCode !== null} /> {title}
                </h3>
                <small>{text.say("workshop.desk.code.latest", { date: text.date(savedAt) })}</small>
                <CodeBlock code={code} label={title} />
                {passedCode !== null && passedCode !== code && (
                  <details>
                    <summary>{earlier}</summary>
                    <CodeBlock code={passedCode} label={`${title}: ${earlier}`} />
                  </details>
                )}
              </div>
            );
          })
        }
      </Loaded>
    </Dialog>
  );
}
