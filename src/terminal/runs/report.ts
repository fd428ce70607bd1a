import { aftermathWords, briefNews, type Sequel } from "../../play/presenters/runs/aftermath.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import type { RunReport } from "../../rpg/runs/report.ts";
import { reportWords } from "../../text/runs/report.ts";
import type { Text } from "../../text/text.ts";
import { drawStars } from "../art/logo.ts";
import { createAccount } from "../screens/account-forms.ts";
import { watchOwnReplay } from "../screens/history.ts";
import type { Ui } from "../ui.ts";
import { attempt, drawDialogue, read } from "../widgets/dialogue.ts";
import { drawLines, type Line, spaced, wrap } from "../widgets/lines.ts";
import { List } from "../widgets/list.ts";
import { choose, pickFrom } from "../widgets/menu.ts";
import { passageLines, prose } from "../widgets/prose.ts";
import { collectionScreen } from "./collection.ts";
import { sharingItems } from "./sharing.ts";
import { chooseRun } from "./starting.ts";

const WIDTH = 74;

async function showMore(ui: Ui, text: Text, { replayId }: OpenMap, report: RunReport): Promise<void> {
  const guest = (await ui.service.profile())?.guest;
  const items = [
    ...sharingItems(ui, text, report),
    ...(replayId ? [{ label: text.say("menu.history.watch"), value: () => watchOwnReplay(ui, replayId) }] : []),
    { label: text.say("runs.collection"), value: () => collectionScreen(ui) },
    ...(guest ? [{ label: text.say("menu.account.keep"), value: () => createAccount(ui) }] : []),
  ];
  await (await choose<() => Promise<unknown>>(ui, { title: text.say("runs.more"), items }))?.();
}

/** The run's story and what it leads to, as much of each as `rows` allows. What comes next is the last to go. */
function bodyOf(text: Text, map: OpenMap, report: RunReport, rows: number): Line[] {
  const words = reportWords(text, report);
  const { next } = aftermathWords(text, map);
  const head = [
    ...wrap(words.headline, WIDTH, { fg: "white", bold: true }),
    ...(map.aftermath?.isBest ? wrap(text.say("runs.report.best"), WIDTH, { fg: "gold" }) : []),
  ];
  const facts = [
    words.figures,
    ...words.rows.map(({ label, value }) => text.say("rpg.named", { name: label, about: value })),
  ];
  const story = [...facts.flatMap((fact) => wrap(fact, WIDTH)), ...wrap(words.seed ?? "", WIDTH, { fg: "muted" })];
  const news = prose(briefNews(text, map), WIDTH);
  const ahead = next ? passageLines(next, WIDTH) : [];
  const fitting = [
    spaced([...head, ...story], news, ahead),
    spaced([...head, ...story], ahead),
    [...head, ...story, ...ahead],
  ];
  return (
    fitting.find((lines) => lines.length <= rows) ?? [
      ...[...head, ...story].slice(0, Math.max(1, rows - ahead.length)),
      ...ahead,
    ]
  );
}

/** The end of a short run, until the player starts another or leaves. */
export async function reportScreen(
  ui: Ui,
  text: Text,
  map: OpenMap,
  report: RunReport,
  sequels: Sequel[],
): Promise<OpenMap | null> {
  const { earned } = aftermathWords(text, map);
  if (earned.length > 0) {
    const lines = (width: number): Line[] => spaced(...earned.map((passage) => passageLines(passage, width)));
    await read(ui, { title: text.say("runs.collection"), width: WIDTH, lines });
  }
  const stay = async (): Promise<null> => showMore(ui, text, map, report).then(() => null);
  const list = new List<(() => Promise<OpenMap | null>) | "leave">([
    ...sequels.map(({ label, start }) => ({ label, value: start })),
    { label: text.say("runs.other"), value: () => chooseRun(ui) },
    { label: text.say("runs.more"), value: stay },
    { label: text.say("terminal.summary.leave"), value: "leave" },
  ]);
  const count = list.items.length;
  const look = { title: reportWords(text, report).title, titleColour: report.won ? "gold" : "red" } as const;
  for (;;) {
    const picked = await pickFrom(ui, list, (canvas, hints) => {
      drawStars(canvas);
      const body = bodyOf(text, map, report, canvas.height - 4 - count);
      const room = drawDialogue(canvas, WIDTH, body.length + 1 + count, look, hints);
      drawLines(canvas, { ...room, height: room.height - count - 1 }, body);
      list.draw(ui, canvas, { ...room, y: room.y + room.height - count, height: count });
    });
    if (picked === null || picked === "leave") return null;
    const next = await attempt(ui, picked);
    if (next) return next;
  }
}
