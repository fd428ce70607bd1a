import { commandFor, sceneOf } from "../../play/adventure/actions.ts";
import { sequelOf } from "../../play/adventure/menus.ts";
import { MapSession } from "../../play/adventure/session.ts";
import type { Quest } from "../../play/adventure/start.ts";
import { tourStep } from "../../play/adventure/tour.ts";
import { actionFor } from "../../play/keymap.ts";
import type { OpenMap } from "../../play/shapes.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { Summary } from "../../rpg/view.ts";
import { flyAerie } from "../flight/fly.ts";
import { createAccount } from "../screens/account-forms.ts";
import { bestiaryScreen } from "../screens/bestiary.ts";
import { helpScreen } from "../screens/help.ts";
import { settingsScreen } from "../screens/settings.ts";
import type { Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { keyCap, keyOf, stepFor } from "../widgets/hints.ts";
import type { Item } from "../widgets/list.ts";
import { choose } from "../widgets/menu.ts";
import { listedOptions } from "./choices.ts";
import { celebrate, closeAct, openAct } from "./moments.ts";
import { point } from "./pointer.ts";
import { inspect, inspectDuel, openBag, readLog } from "./sheets.ts";
import { showSummary } from "./summary.ts";
import { Table } from "./table.ts";

/** What a key comes to: a command, leaving the map as it is, or nothing more to do. */
type Wish = RpgCommand | "leave" | null;

async function gameMenu(table: Table): Promise<Wish> {
  const { ui, view, session } = table;
  const { say } = ui.text;
  const showing = (screen: () => Promise<unknown>) => (): Promise<Wish> => screen().then(() => null);
  const { seed } = session.map;
  const items: Item<() => Promise<Wish>>[] = [
    { label: say("terminal.menu.resume"), value: async () => null },
    { label: say("terminal.menu.hero"), value: showing(() => inspect(table, view.map.at)) },
    { label: say("terminal.log"), value: showing(() => readLog(table)) },
    { label: say("menu.bestiary"), value: showing(() => bestiaryScreen(ui)) },
    { label: say("menu.settings"), value: showing(() => settingsScreen(ui)) },
    { label: say("menu.help"), value: showing(() => helpScreen(ui, view)) },
    { label: say("menu.surrender"), value: async () => ({ type: "surrender" }) },
    { label: say("menu.save-and-leave"), value: async () => "leave" },
  ];
  const intro = seed === null ? say("terminal.menu.saved") : say("rpg.seed", { seed });
  return (await choose(ui, { title: say("menu.action.menu"), intro, items }))?.() ?? null;
}

/** In a shop or at another choice, the keys for walking move a cursor. */
function browseChoices(table: Table, key: string): Wish | undefined {
  const options = listedOptions(table.view);
  const step = stepFor(table.ui, key);
  if (step === "pick") return options[table.selected]?.command ?? null;
  if (step === null || step === "back") return undefined;
  const onward = step === "down" ? 1 : step === "up" ? options.length - 1 : 0;
  table.selected = (table.selected + onward) % options.length;
  return null;
}

async function wishFor(table: Table, key: string): Promise<Wish> {
  const { ui, view } = table;
  const scene = sceneOf(view);
  const action = actionFor(scene, key, ui.settings.keys) ?? (key === "Escape" ? "menu" : null);
  const listed = scene === "choice" && (key !== " " || !action) ? browseChoices(table, key) : undefined;
  if (listed !== undefined) return listed;
  if (action === "menu") return gameMenu(table);
  if (action === "bag") return openBag(table);
  if (action === "help") return helpScreen(ui, view).then(() => null);
  if (action === "inspect" && scene !== "map") return inspectDuel(table).then(() => null);
  if (action === "inspect" || action === "travel") {
    const cell = await point(table, action);
    return cell === null || cell === view.map.at ? null : { type: "travel", cell };
  }
  const command = action && commandFor(view, action);
  if (command) return command;
  const help = keyOf(ui, "help");
  // An Enter too many, after a story or a level-up, is no mistake.
  if (key === "Enter") table.notice = { words: ui.text.say("terminal.emptyLine", { help }), gentle: true };
  else table.notice = { words: ui.text.say("terminal.wrongKey", { key: keyCap(ui, key), help }) };
  return null;
}

/** Flies the aerie's maze. Gives what came of it, or null if the player left in mid-air. */
async function takeWing(table: Table): Promise<RpgEvent[] | null> {
  const { ui, session, view } = table;
  const events: RpgEvent[] = [];
  if (!view.flight) return events;
  const outcome = await flyAerie(ui, view.flight.snapshot, async (moves) => {
    const step = await session.send({ type: "fly", moves });
    if (step.type === "played") events.push(...step.events);
  });
  return outcome === "left" ? null : events;
}

/** One key, and all that follows from it. Gives null when the player leaves. */
async function takeTurn(table: Table): Promise<RpgEvent[] | null> {
  const { ui, view } = table;
  if (view.phase === "flight") return takeWing(table);
  const key = await ui.ask(table.painter());
  table.notice = null;
  const guided = actionFor(sceneOf(view), key, ui.settings.keys) === "tour" && tourStep(view);
  if (guided) return table.send(guided.command);
  const wish = await wishFor(table, key);
  if (wish === "leave") return null;
  const events = wish ? await table.offer(wish) : [];
  // A key that is held down must not act in the next scene too: "a" both walks west and attacks.
  const met = view.phase === "map" && table.view.phase !== "map" && !table.view.summary;
  if (met && key !== "Enter") ui.ignoreRepeats(key);
  return events;
}

/** The summary, until the player picks the next map or leaves. */
async function nextMap(table: Table, summary: Summary, quest?: Quest): Promise<OpenMap | null> {
  const { ui, session } = table;
  const { replayId, heroId } = session.map;
  for (;;) {
    const { say } = ui.text;
    const sequel = sequelOf(ui.text, ui.play, session.map, quest);
    const guest = heroId !== null && (await attempt(ui, () => ui.play.profile()))?.guest;
    const items: Item<"next" | "keep" | "replay" | "leave">[] = [
      ...(sequel ? [{ label: sequel.label, value: "next" as const }] : []),
      ...(guest ? [{ label: say("menu.account.keep"), value: "keep" as const }] : []),
      ...(replayId ? [{ label: say("terminal.replay.watch"), value: "replay" as const }] : []),
      { label: say("terminal.summary.leave"), value: "leave" },
    ];
    const picked = await showSummary(table, summary, items);
    if (picked === "keep") await createAccount(ui);
    else if (picked === "replay" && replayId)
      await (await import("../screens/history.ts")).watchOwnReplay(ui, replayId);
    else if (picked !== "next" || !sequel) return null;
    else {
      const map = await attempt(ui, sequel.start);
      if (map) return map;
    }
  }
}

/** Plays a map, and those that the player goes on to, until they leave. */
export async function playMaps(ui: Ui, first: OpenMap, quest?: Quest): Promise<void> {
  for (let map: OpenMap | null = first; map; ) {
    const table: Table = new Table(ui, new MapSession(ui.play, map));
    await openAct(table);
    while (!table.view.summary) {
      const events = await takeTurn(table);
      if (!events) return;
      await celebrate(table, events);
    }
    await closeAct(table);
    map = await nextMap(table, table.view.summary, quest);
  }
}
