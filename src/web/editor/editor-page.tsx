import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { printMaze, readMazeRows } from "../../formats/maze.ts";
import { newSeed } from "../../play/service/ids.ts";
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
import { DraftsSheet } from "./drafts-sheet.tsx";
import { DraftKeeper, keptDrafts } from "./kept-drafts.ts";
import { Brushes, SizeSheet, TextSheet } from "./tools.tsx";
import { BotTrial, OwnTrial } from "./trials.tsx";
import "./editor.css";

const MOST_FAULTS_TOLD = 3;
/** Browsers limit how often the address may change. */
const ADDRESS_AFTER_MS = 250;

function firstDraft(query: URLSearchParams): Rows {
  const packed = query.get("rows") ?? keptDrafts()[0];
  return packed ? squaredOff(unpackRows(packed)) : drawnAtRandom(newSeed(), 19, 15);
}

const showInAddress = (rows: Rows): void =>
  history.replaceState(history.state, "", link("editor", { rows: packRows(rows) }));

/** The maze lives in the address, for a reload, and on the device, for the next visit. False if the device refuses. */
function useKept(keeper: DraftKeeper, rows: Rows): boolean {
  useEffect(() => {
    const timer = setTimeout(() => showInAddress(rows), ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [rows]);
  return useMemo(() => keeper.keep(rows), [rows]);
}

export function EditorPage({ query }: PageProps): VNode {
  const { text } = useApp();
  const [keeper] = useState(() => new DraftKeeper());
  const [drafts, setDrafts] = useState<Drafts>(() => ({
    earlier: [],
    rows: keeper.open(firstDraft(query)),
    undone: [],
  }));
  const [brush, setBrush] = useState<Brush>("wall");
  const [mirrored, setMirrored] = useState(true);
  const [open, setOpen] = useState<"own" | "bot" | "size" | "text" | "drafts" | null>(null);
  const beforeStroke = useRef<Rows | null>(null);
  const { rows } = drafts;
  const { value: maze, errors } = useMemo(() => readMazeRows(rows), [rows]);
  const isKept = useKept(keeper, rows);

  useEffect(() => {
    const close = (): void => setOpen(null);
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
  }, []);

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
  /** Pasting or resizing may wipe out much, so the maze before it stays among the drafts. */
  const rework = (next: Rows): void => replace(next === rows ? rows : keeper.fork(next));
  /** A trial is a step in the browser's history, so that Back returns to the drawing. */
  function beginTrial(flier: "own" | "bot"): void {
    showInAddress(rows);
    history.pushState(null, "");
    setOpen(flier);
  }

  function endTrial(): void {
    setOpen(null);
    history.back();
  }

  const title = text.say("wings.editor.title");
  if (open === "own" || open === "bot") {
    const edit = (
      <Button icon="gi:pencil" onClick={endTrial}>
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
            <Button onClick={() => replace(keeper.open(drawnAtRandom(newSeed(), widthOf(rows), rows.length)))}>
              {text.say("wings.editor.random")}
            </Button>
            <Button onClick={() => replace(keeper.open(cleared(rows)))}>{text.say("wings.editor.clear")}</Button>
            <Button onClick={() => setOpen("size")}>{text.say("wings.editor.size")}</Button>
            <Button onClick={() => setOpen("text")}>{text.say("wings.editor.text")}</Button>
            <Button onClick={() => setOpen("drafts")}>{text.say("wings.editor.drafts")}</Button>
          </div>
        </Panel>
        <Panel class="editor-checks">
          <div class="lines" role="status">
            {maze && (
              <p class="tone-good">
                {text.say("wings.editor.sound", { seeds: maze.seeds, feathers: maze.powerUps, eagles: maze.eagles })}
              </p>
            )}
            {!isKept && <p class="notice">{text.say("wings.editor.drafts.refused")}</p>}
            {errors.slice(0, MOST_FAULTS_TOLD).map((error) => (
              <p key={JSON.stringify(error)} class="notice">
                {sayCause(text, error)}
              </p>
            ))}
          </div>
          <div class="editor-buttons">
            <Button kind="primary" icon="gi:play-button" disabled={!maze} onClick={() => beginTrial("own")}>
              {text.say("wings.editor.try")}
            </Button>
            <Button icon="gi:vintage-robot" disabled={!maze} onClick={() => beginTrial("bot")}>
              {text.say("wings.editor.bot")}
            </Button>
            <Button icon="gi:save-arrow" onClick={() => saveFile("maze.lay", new Blob([printMaze(rows)]))}>
              {text.say("wings.editor.download")}
            </Button>
            <Share label={text.say("wings.editor.share")} href={link("editor", { rows: packRows(rows) })} />
          </div>
        </Panel>
      </div>
      {open === "size" && <SizeSheet rows={rows} onClose={rework} />}
      {open === "text" && <TextSheet rows={rows} onClose={rework} />}
      {open === "drafts" && <DraftsSheet onOpen={(next) => replace(keeper.open(next))} onClose={() => setOpen(null)} />}
    </Page>
  );
}
