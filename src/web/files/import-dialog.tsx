import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../formats/problem.ts";
import type { AddedFile } from "../../play/files/api.ts";
import { shelfRow } from "../../play/presenters/shelf.ts";
import { sayProblem } from "../../text/files/problems.ts";
import { sayTally } from "../../text/files/reports.ts";
import { watchFile } from "../replays/opened.ts";
import { useApp } from "../shell/app.ts";
import { explain } from "../shell/explain.ts";
import { Dialog } from "../ui/dialog.tsx";
import { importFile, isReplayFile } from "./import-file.ts";
import { ShelfCard } from "./shelf-card.tsx";

const MOST_FILES = 50;

type Result = AddedFile | { error: unknown };

function Lines({ lines }: { lines: string[] }): VNode | null {
  if (lines.length === 0) return null;
  // A long list scrolls, so the keyboard has to reach it.
  return (
    <ul tabIndex={lines.length > 3 ? 0 : undefined}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function Report({ file, result }: { file: string; result: Result | undefined }): VNode {
  const { text } = useApp();
  if (!result) return <p aria-busy="true">{text.say("files.page.reading", { file })}</p>;
  const nothing = <p class="notice">{text.say("files.import.nothing", { file })}</p>;
  if ("error" in result) {
    return (
      <>
        {nothing}
        <p>{explain(text, result.error)}</p>
      </>
    );
  }
  const { errors, warnings, item, tally } = result;
  const said = (problems: Problem[], as: "error" | "warning"): string[] =>
    problems.map((problem) => text.say(`files.problem.${as}`, { problem: sayProblem(text, file, problem) }));
  return (
    <>
      {errors.length > 0 ? nothing : <p class="tone-good">{text.say("files.import.done", { file })}</p>}
      <Lines lines={[...said(errors, "error"), ...said(warnings, "warning")]} />
      {item ? <ShelfCard row={shelfRow(text, item)} /> : <Lines lines={sayTally(text, tally)} />}
    </>
  );
}

/** Imports files one after another, and reports on each. Going to a game closes it. */
export function ImportDialog({ files, onClose }: { files: File[]; onClose(): void }): VNode {
  const app = useApp();
  const { text } = app;
  const [results, setResults] = useState(new Map<File, Result>());
  const taken = files.slice(0, MOST_FILES);

  useEffect(() => {
    void (async () => {
      const [first] = files;
      if (first && files.length === 1 && (await isReplayFile(first))) return watchFile(first);
      for (const file of taken) {
        const result = await importFile(app, file).catch((error: unknown) => ({ error }));
        setResults((earlier) => new Map(earlier).set(file, result));
      }
    })();
    addEventListener("hashchange", onClose);
    return () => removeEventListener("hashchange", onClose);
  }, [files]);

  return (
    <Dialog title={text.say("files.page.arrivals")} onClose={onClose}>
      <div class="stack" aria-live="polite">
        {taken.map((file) => (
          <section key={file} class="arrival stack">
            <Report file={file.name} result={results.get(file)} />
          </section>
        ))}
        {files.length > MOST_FILES && <p class="notice">{text.say("files.page.too-many", { most: MOST_FILES })}</p>}
      </div>
    </Dialog>
  );
}
