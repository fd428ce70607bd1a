import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { printMaze, readMazeRows } from "../../formats/maze.ts";
import { newSeed } from "../../play/ids.ts";
import { sayCause } from "../../text/files/problems.ts";
import { saveFile } from "../files/save-file.ts";
import { packRows, unpackRows } from "../flight/packed-rows.ts";
import { useApp } from "../shell/app.ts";
import { positionOf } from "../shell/keys.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Share } from "../ui/share.tsx";
import { Board } from "./board.tsx";
import {
  type Brush,
  cleared,
  type Drafts,
  drawnAtRandom,
  painted,
  type Rows,
  redo,
  type Spot,
  sown,
  squaredOff,
  undo,
  widthOf,
  withDraft,
} from "./drafting.ts";
import { Brushes, SizeSheet, TextSheet } from "./tools.tsx";
import { BotTrial, OwnTrial } from "./trials.tsx";
import "./editor.css";

const DRAFT_KEY = "marcel.maze-draft";
const MOST_FAULTS_TOLD = 3;
/** Browsers limit how often the address may change. */
const KEEP_AFTER_MS = 250;

function firstDraft(query: URLSearchParams): Rows {
  let packed = query.get("rows");
  try {
    packed ??= localStorage.getItem(DRAFT_KEY);
  } catch {
    // Where storage is forbidden, the address alone keeps the draft.
  }
  return packed ? squaredOff(unpackRows(packed)) : drawnAtRandom(newSeed(), 19, 15);
}

/** The draft lives in the address, so that a reload keeps it, and on the device, for the next visit. */
function useKept(rows: Rows, isEdited: boolean): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      history.replaceState(history.state, "", link("editor", { rows: packRows(rows) }));
      try {
        if (isEdited) localStorage.setItem(DRAFT_KEY, packRows(rows));
      } catch {
        // As above.
      }
    }, KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [rows]);
}

export function EditorPage({ query }: PageProps): VNode {
  const { text } = useApp();
  const [drafts, setDrafts] = useState<Drafts>(() => ({ earlier: [], rows: firstDraft(query), undone: [] }));
  const [brush, setBrush] = useState<Brush>("wall");
  const [mirrored, setMirrored] = useState(true);
  const [open, setOpen] = useState<"own" | "bot" | "size" | "text" | null>(null);
  const beforeStroke = useRef<Rows | null>(null);
  const { rows } = drafts;
  const { value: maze, errors } = useMemo(() => readMazeRows(rows), [rows]);
  useKept(rows, drafts.earlier.length > 0);

  useEffect(() => {
    function hear(event: KeyboardEvent): void {
      const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : positionOf(event);
      if (open || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      setDrafts(key === "y" || event.shiftKey ? redo : undo);
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [open]);

  function paint(spots: Spot[], begins: boolean): void {
    setDrafts((now) => {
      if (begins) beforeStroke.current = now.rows;
      const next = spots.reduce((sheet, spot) => painted(sheet, spot, brush, mirrored), now.rows);
      return withDraft(now, next, now.rows !== beforeStroke.current);
    });
  }
  function replace(next: Rows): void {
    setDrafts((now) => withDraft(now, next));
    setOpen(null);
  }

  const title = text.say("wings.editor.title");
  if (open === "own" || open === "bot") {
    const edit = (
      <Button icon="gi:pencil" onClick={() => setOpen(null)}>
        {text.say("wings.editor.edit")}
      </Button>
    );
    return (
      <Page title={title} back={null} tools={edit} fill>
        {open === "own" ? <OwnTrial rows={rows} /> : <BotTrial rows={rows} />}
      </Page>
    );
  }

  const placed = errors.filter(
    ({ code, line }) => line && code !== "wings.maze.no-bird" && code !== "wings.maze.no-seed",
  );
  const faults = placed.map(({ line = 1, column = 1 }) => ({ row: line - 1, column: column - 1 }));
  const tools = (
    <>
      <Button
        kind="round"
        icon="gi:anticlockwise-rotation"
        label={text.say("wings.editor.undo")}
        disabled={drafts.earlier.length === 0}
        onClick={() => setDrafts(undo)}
      />
      <Button
        kind="round"
        icon="gi:clockwise-rotation"
        label={text.say("wings.editor.redo")}
        disabled={drafts.undone.length === 0}
        onClick={() => setDrafts(redo)}
      />
    </>
  );
  return (
    <Page title={title} tools={tools}>
      <div class="editor">
        <Board rows={rows} faults={faults} paint={paint} />
        <Panel class="editor-tools">
          <Brushes brush={brush} onChange={setBrush} />
          <Toggle label={text.say("wings.editor.mirror")} value={mirrored} onChange={setMirrored} />
          <div class="editor-buttons">
            <Button onClick={() => replace(sown(rows))}>{text.say("wings.editor.sow")}</Button>
            <Button onClick={() => replace(drawnAtRandom(newSeed(), widthOf(rows), rows.length))}>
              {text.say("wings.editor.random")}
            </Button>
            <Button onClick={() => replace(cleared(rows))}>{text.say("wings.editor.clear")}</Button>
            <Button onClick={() => setOpen("size")}>{text.say("wings.editor.size")}</Button>
            <Button onClick={() => setOpen("text")}>{text.say("wings.editor.text")}</Button>
          </div>
        </Panel>
        <Panel class="editor-checks">
          <div class="lines" role="status">
            {maze && (
              <p class="tone-good">
                {text.say("wings.editor.sound", { seeds: maze.seeds, feathers: maze.powerUps, eagles: maze.eagles })}
              </p>
            )}
            {errors.slice(0, MOST_FAULTS_TOLD).map((error) => (
              <p key={JSON.stringify(error)} class="notice">
                {sayCause(text, error)}
              </p>
            ))}
          </div>
          <div class="editor-buttons">
            <Button kind="primary" icon="gi:play-button" disabled={!maze} onClick={() => setOpen("own")}>
              {text.say("wings.editor.try")}
            </Button>
            <Button icon="gi:vintage-robot" disabled={!maze} onClick={() => setOpen("bot")}>
              {text.say("wings.editor.bot")}
            </Button>
            <Button icon="gi:save-arrow" onClick={() => saveFile("maze.lay", new Blob([printMaze(rows)]))}>
              {text.say("wings.editor.download")}
            </Button>
            <Share label={text.say("wings.editor.share")} href={link("editor", { rows: packRows(rows) })} />
          </div>
        </Panel>
      </div>
      {open === "size" && <SizeSheet rows={rows} onClose={replace} />}
      {open === "text" && <TextSheet rows={rows} onClose={replace} />}
    </Page>
  );
}
