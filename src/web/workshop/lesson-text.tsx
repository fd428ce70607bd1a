import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LessonId } from "../../workshop/ids.ts";
import { lessonWords, type Voice } from "../../workshop/sentences.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/page.tsx";
import { CodeBlock, Prose } from "./parts.tsx";

/** The lesson, and its hints one at a time. */
export function LessonText({ voice, id }: { voice: Voice; id: LessonId }): VNode {
  const { text } = voice;
  const { paragraphs, example, hints } = lessonWords(voice, id);
  const [shown, setShown] = useState(0);
  return (
    <Panel title={text.say(`workshop.${id}.topic`)} class="workshop-lesson">
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>
          <Prose of={paragraph} />
        </p>
      ))}
      <h3>{text.say("workshop.example")}</h3>
      <CodeBlock code={example} />
      <ol class="workshop-hints" aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <li key={hint}>
            <Prose of={hint} />
          </li>
        ))}
      </ol>
      {/* It stays after the last hint, so that the keyboard keeps its place. */}
      <Button icon="gi:owl" onClick={() => setShown(shown < hints.length ? shown + 1 : 0)}>
        {shown < hints.length
          ? text.say("workshop.hint", { number: shown + 1, count: hints.length })
          : text.say("workshop.hint.hide")}
      </Button>
    </Panel>
  );
}
