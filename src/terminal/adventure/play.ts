import { commandFor, sceneKey, sceneOf } from "../../play/presenters/adventure/actions.ts";
import { MapPresenter } from "../../play/presenters/adventure/map-presenter.ts";
import { sequelsOf } from "../../play/presenters/adventure/menus.ts";
import type { Quest } from "../../play/presenters/adventure/start.ts";
import { tourStep } from "../../play/presenters/adventure/tour.ts";
import { aftermathWords, rulesInForce, type Sequel } from "../../play/presenters/runs/aftermath.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { Summary } from "../../rpg/view.ts";
import { line } from "../../text/rpg/line.ts";
import { flyAerie } from "../flight/fly.ts";
import { reportScreen } from "../runs/report.ts";
import { createAccount } from "../screens/account-forms.ts";
import { bestiaryScreen } from "../screens/bestiary.ts";
import { helpScreen } from "../screens/help.ts";
import { settingsScreen } from "../screens/settings.ts";
import type { Ui } from "../ui.ts";
import { attempt, read } from "../widgets/dialogue.ts";
import { actionIn, keyCap, keyOf, stepFor } from "../widgets/hints.ts";
import { spaced } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { choose } from "../widgets/menu.ts";
import { prose } from "../widgets/prose.ts";
import { readBuild } from "./build.ts";
import { listedOptions } from "./choices.ts";
import { MapScreen } from "./map-screen.ts";
import { celebrate, closeAct, openAct } from "./moments.ts";
import { point } from "./pointer.ts";
import { inspect, inspectDuel, openBag, readLog } from "./sheets.ts";
import { showSummary } from "./summary.ts";

/** What a key comes to: a command, leaving the map as it is, or nothing more to do. */
type PlayerChoice = RpgCommand | "leave" | null;

async function gameMenu(screen: MapScreen): Promise<PlayerChoice> {
  const { ui, view, presenter } = screen;
  const { say } = ui.text;
  const showing = (screen: () => Promise<unknown>) => (): Promise<PlayerChoice> => screen().then(() => null);
  const { seed } = presenter.map;
  const rules = rulesInForce(screen.text, view.journey);
  const items: Item<() => Promise<PlayerChoice>>[] = [
    { label: say("terminal.menu.resume"), value: async () => null },
    { label: say("terminal.menu.hero"), value: showing(() => inspect(screen, view.map.at)) },
    ...(rules
      ? [
          {
            label: rules.title,
            value: showing(() =>
              read(ui, { title: rules.title, width: 74, lines: (width) => prose(rules.lines, width) }),
            ),
          },
        ]
      : []),
    { label: say("terminal.log"), value: showing(() => readLog(screen)) },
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
function browseChoices(screen: MapScreen, key: string): PlayerChoice | undefined {
  const options = listedOptions(screen.view);
  const step = stepFor(screen.ui, key);
  if (step === "pick") return options[screen.selected]?.command ?? null;
  if (step === null || step === "back") return undefined;
  const onward = step === "down" ? 1 : step === "up" ? options.length - 1 : 0;
  screen.selected = (screen.selected + onward) % options.length;
  return null;
}

async function choiceForKey(screen: MapScreen, key: string): Promise<PlayerChoice> {
  const { ui, view } = screen;
  const scene = sceneOf(view);
  const action = actionIn(ui, scene, key) ?? (key === "Escape" ? "menu" : null);
  const listed = scene === "choice" && (key !== " " || !action) ? browseChoices(screen, key) : undefined;
  if (listed !== undefined) return listed;
  if (action === "menu") return gameMenu(screen);
  if (action === "bag") return openBag(screen);
  if (action === "build") return readBuild(screen).then(() => null);
  if (action === "help") return helpScreen(ui, view).then(() => null);
  if (action === "inspect" && scene !== "map") return inspectDuel(screen).then(() => null);
  if (action === "inspect" || action === "travel") {
    const cell = await point(screen, action);
    return cell === null || cell === view.map.at ? null : { type: "travel", cell };
  }
  const command = action && commandFor(view, action);
  if (command) return command;
  const help = keyOf(ui, "help");
  // An Enter too many, after a story or a level-up, is no mistake.
  if (key === "Enter") screen.notice = { words: ui.text.say("terminal.emptyLine", { help }), gentle: true };
  else screen.notice = { words: ui.text.say("terminal.wrongKey", { key: keyCap(ui, key), help }) };
  return null;
}

/** Flies the aerie's maze. Gives what came of it, or null if the player left in mid-air. */
async function playAerie(screen: MapScreen): Promise<RpgEvent[] | null> {
  const { ui, presenter, view } = screen;
  const events: RpgEvent[] = [];
  if (!view.flight) return events;
  const outcome = await flyAerie(ui, view.flight.snapshot, view.aerie?.home === true, async (moves) => {
    const step = await presenter.send({ type: "fly", moves });
    if (step.type === "played") events.push(...step.events);
  });
  return outcome === "left" ? null : events;
}

/** One key, and all that follows from it. Gives null when the player leaves. */
async function takeTurn(screen: MapScreen): Promise<RpgEvent[] | null> {
  const { ui, view } = screen;
  if (view.phase === "flight") return playAerie(screen);
  const key = await ui.ask(sceneKey(view), screen.painter(), view.phase === "map" ? "steering" : "choosing");
  screen.notice = null;
  const guided = actionIn(ui, sceneOf(view), key) === "tour" && tourStep(view);
  if (guided) return screen.send(guided.command);
  const wish = await choiceForKey(screen, key);
  if (wish === "leave") return null;
  return wish ? screen.offer(wish) : [];
}

/** The summary, until the player picks the next map or leaves. */
async function nextMap(screen: MapScreen, summary: Summary, quest?: Quest): Promise<OpenMap | null> {
  const { ui, text, presenter } = screen;
  const { replayId, heroId, aftermath } = presenter.map;
  const sequels = sequelsOf(text, ui.service, presenter.map, quest);
  const { advice } = aftermathWords(text, presenter.map);
  const offer = sequels.flatMap(({ about }) => (about ? [line(about, "notable")] : []));
  if (advice)
    await read(ui, {
      title: advice.title,
      lines: (width) => spaced(...[...advice.lines, ...offer].map((each) => prose([each], width))),
    });
  if (aftermath?.report) return reportScreen(ui, text, presenter.map, aftermath.report, sequels);
  for (;;) {
    const { say } = ui.text;
    const guest = heroId !== null && (await attempt(ui, () => ui.service.profile()))?.guest;
    const items: Item<Sequel | "keep" | "replay" | "leave">[] = [
      ...sequels.map((sequel) => ({ label: sequel.label, value: sequel })),
      ...(guest ? [{ label: say("menu.account.keep"), value: "keep" as const }] : []),
      ...(replayId ? [{ label: say("menu.history.watch"), value: "replay" as const }] : []),
      { label: say("terminal.summary.leave"), value: "leave" },
    ];
    const picked = await showSummary(screen, summary, items);
    if (picked === "keep") await createAccount(ui);
    else if (picked === "replay" && replayId)
      await (await import("../screens/history.ts")).watchOwnReplay(ui, replayId);
    else if (picked === null || typeof picked === "string") return null;
    else {
      const map = await attempt(ui, picked.start);
      if (map) return map;
    }
  }
}

/** Plays a map, and those that the player goes on to, until they leave. */
export async function playMaps(ui: Ui, first: OpenMap, quest?: Quest): Promise<void> {
  for (let map: OpenMap | null = first; map; ) {
    const screen: MapScreen = new MapScreen(ui, new MapPresenter(ui.service, map));
    await openAct(screen);
    while (!screen.view.summary) {
      const events = await takeTurn(screen);
      if (!events) return;
      await celebrate(screen, events);
    }
    await closeAct(screen);
    map = await nextMap(screen, screen.view.summary, quest);
  }
}
