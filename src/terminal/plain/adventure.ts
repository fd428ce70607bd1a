import { confirmationFor, sameCommand } from "../../play/presenters/adventure/actions.ts";
import { MapPresenter, stepLines } from "../../play/presenters/adventure/map-presenter.ts";
import { sequelsOf } from "../../play/presenters/adventure/menus.ts";
import type { Quest } from "../../play/presenters/adventure/start.ts";
import { tourStep } from "../../play/presenters/adventure/tour.ts";
import { rulesInForce } from "../../play/presenters/runs/aftermath.ts";
import { contestName } from "../../play/service/community/contest-name.ts";
import { Refused } from "../../play/service/refused.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { hintText } from "../../text/rpg/scene.ts";
import { saveReportPicture, tellAftermath } from "./collection.ts";
import { answerInfoCommand } from "./info-commands.ts";
import { type LineUi, PlayerQuit } from "./line-ui.ts";
import { chooseRequired, type Item, printYesOrNo } from "./questions.ts";
import { type PlainMap, sceneLines, textOf } from "./show.ts";
import { readTypedCommand, type TypedCommand } from "./typed-commands.ts";
import { commandText } from "./verbs.ts";

function plainMapOf(ui: LineUi, presenter: MapPresenter): PlainMap {
  return {
    ui,
    text: presenter.words(ui.text),
    view: presenter.view,
    startingRelics: presenter.map.startingRelics,
    title: contestName(ui.text, presenter.map),
  };
}

function showSeed(ui: LineUi, { seed }: OpenMap): void {
  if (seed !== null) ui.say("rpg.seed", { seed });
}

/** The teaching hint for this moment, unless it has been heard already. */
function hintLines(ui: LineUi, { view, log }: MapPresenter): string[] {
  const hint = hintText(ui.text, view);
  const isOld = log.some((step) => step.type === "played" && step.before.hint === view.hint);
  return hint === null || isOld ? [] : [ui.text.say("plain.advice", { hint })];
}

function showScene(ui: LineUi, presenter: MapPresenter): void {
  ui.print(...sceneLines(plainMapOf(ui, presenter), null), ...hintLines(ui, presenter));
}

function open(ui: LineUi, map: OpenMap): MapPresenter {
  const presenter = new MapPresenter(ui.service, map);
  ui.print("", heroLabel(ui.text, map.view.hero));
  showSeed(ui, map);
  const rules = rulesInForce(presenter.words(ui.text), map.view.journey);
  if (rules) ui.print(rules.title, ...textOf(rules.lines));
  if (map.turn > 0) ui.say("plain.resumed", { turn: map.turn });
  showScene(ui, presenter);
  return presenter;
}

async function playTurn(ui: LineUi, presenter: MapPresenter, command: RpgCommand): Promise<void> {
  const step = await presenter.send(command);
  const plainMap = plainMapOf(ui, presenter);
  const told = textOf(stepLines(plainMap.text, step));
  if (step.type === "refused") ui.print(...told);
  else
    ui.print(
      ...told,
      ...sceneLines(plainMap, step.type === "played" ? step.before : null),
      ...hintLines(ui, presenter),
    );
}

/** A script cannot answer a question that it did not expect, so from a pipe only a fatal move is asked about. */
function warningForPipe({ ui, text, view }: PlainMap, command: RpgCommand): string | null {
  const option = view.options.find((each) => sameCommand(each.command, command));
  return ui.atKeyboard || !option || option.warning === "lethal" ? null : optionWords(text, view, option).warning;
}

/** Reads lines until one is a command to carry out. A risky command goes through on "yes", or when it is typed twice. */
async function nextTypedCommand(plainMap: PlainMap): Promise<TypedCommand> {
  const { ui, text } = plainMap;
  let order = readTypedCommand(plainMap, await ui.ask());
  for (;;) {
    if (order.type !== "command" || order.toured) return order;
    const question = confirmationFor(text, plainMap, order.command);
    if (question === null) return order;
    const warning = warningForPipe(plainMap, order.command);
    if (warning) {
      ui.print(warning);
      return order;
    }
    printYesOrNo(ui, question);
    const line = await ui.ask();
    const word = ui.matchWord(line, ["plain.word.yes", "plain.word.no"]);
    if (word === "plain.word.no" || line.trim() === "") return { type: "hint", lines: [text.say("plain.cancelled")] };
    const next = readTypedCommand(plainMap, line);
    if (word || (next.type === "command" && sameCommand(next.command, order.command))) return order;
    order = next;
  }
}

/** Flies an aerie. False when the player leaves before the flight ends. */
async function fly(ui: LineUi, presenter: MapPresenter): Promise<boolean> {
  const { plainAerie } = await import("../flight/plain.ts");
  const { flight } = presenter.view;
  if (!flight) return true;
  const told: string[] = [];
  const outcome = await plainAerie(ui, flight.snapshot, async (moves) => {
    const step = await presenter.send({ type: "fly", moves });
    if (step.type !== "played")
      throw new Refused("conflict", step.type === "stale" ? "rpg.stale" : "rpg.refusal.bad-flight");
    told.push(...textOf(stepLines(presenter.words(ui.text), step)));
  });
  ui.print(...told);
  if (outcome === "ended") showScene(ui, presenter);
  return outcome === "ended";
}

/** True once the map has ended, and false when the player leaves it open. */
async function playToEnd(ui: LineUi, presenter: MapPresenter): Promise<boolean> {
  while (presenter.view.status === "playing") {
    if (presenter.view.flight) {
      if ((await ui.attempt(() => fly(ui, presenter))) === false) return false;
      continue;
    }
    const plainMap = plainMapOf(ui, presenter);
    const tour = tourStep(plainMap.view);
    if (tour) ui.say("plain.tour.next", { caption: ui.text.say(tour.caption), next: commandText(ui, "next") });
    const order = await nextTypedCommand(plainMap);
    if (order.type === "hint") ui.print(...order.lines);
    else if (order.type === "command") await ui.attempt(() => playTurn(ui, presenter, order.command));
    else if (order.verb === "quit") throw new PlayerQuit();
    else if (order.verb === "menu") return false;
    else if (await ui.attempt(() => answerInfoCommand(plainMap, order.verb, order.rest))) showScene(ui, presenter);
  }
  return true;
}

/** Asks where to go from a summary. undefined leads back to the menu. */
async function nextMap(ui: LineUi, presenter: MapPresenter, quest?: Quest): Promise<OpenMap | undefined> {
  const text = presenter.words(ui.text);
  const [usual, ...others] = sequelsOf(text, ui.service, presenter.map, quest);
  if (!usual) return undefined;
  const report = presenter.map.aftermath?.report;
  const [menu, quit, picture] = [
    text.say("menu.action.menu"),
    text.say("menu.quit"),
    text.say("runs.share.picture"),
  ].map((label) => ({ label })) as [Item, Item, Item];
  // The first three keep their numbers, which scripts rely on.
  const items = [usual, menu, quit, ...others, ...(report ? [picture] : [])];
  for (;;) {
    const chosen = await chooseRequired(ui, text.say("plain.what-next"), items);
    if (chosen === quit) throw new PlayerQuit();
    const sequel = [usual, ...others].find((each) => each === chosen);
    if (chosen !== picture || !report) return sequel && ui.attempt(sequel.start);
    await ui.attempt(() => saveReportPicture(ui, text, report));
  }
}

/** Plays a map, and those after it for as long as the player likes. */
export async function adventure(ui: LineUi, first: OpenMap, quest?: Quest): Promise<void> {
  ui.say("plain.welcome", { help: commandText(ui, "help"), quit: commandText(ui, "quit") });
  for (let map: OpenMap | undefined = first; map; ) {
    const presenter = open(ui, map);
    if (!(await playToEnd(ui, presenter))) return;
    if (!presenter.map.aftermath?.report) showSeed(ui, presenter.map);
    tellAftermath(ui, presenter.words(ui.text), presenter.map);
    map = await nextMap(ui, presenter, quest);
  }
}

/** The guided tour, with no key to press. */
export async function autoTour(ui: LineUi, map: OpenMap): Promise<void> {
  const presenter = open(ui, map);
  for (let step = tourStep(presenter.view); step; step = tourStep(presenter.view)) {
    ui.print("", ui.text.say("plain.tour.auto", { caption: ui.text.say(step.caption) }));
    await playTurn(ui, presenter, step.command);
  }
}
