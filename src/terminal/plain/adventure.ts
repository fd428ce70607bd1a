import { confirmationFor, sameCommand } from "../../play/adventure/actions.ts";
import { sequelOf } from "../../play/adventure/menus.ts";
import { MapSession, stepLines } from "../../play/adventure/session.ts";
import type { Quest } from "../../play/adventure/start.ts";
import { tourStep } from "../../play/adventure/tour.ts";
import { contestName } from "../../play/community/contest-name.ts";
import { Refused } from "../../play/refused.ts";
import type { OpenMap } from "../../play/shapes.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { hintText } from "../../text/rpg/scene.ts";
import { answerAside } from "./asides.ts";
import { type Order, readOrder, type Table } from "./orders.ts";
import { insist, putQuestion } from "./questions.ts";
import { plainly, sceneLines } from "./show.ts";
import { Goodbye, type Talk } from "./talk.ts";
import { spelt } from "./verbs.ts";

function tableOf(talk: Talk, session: MapSession): Table {
  return {
    talk,
    text: session.words(talk.text),
    view: session.view,
    title: contestName(talk.text, session.map.purpose),
  };
}

function showSeed(talk: Talk, { seed }: OpenMap): void {
  if (seed !== null) talk.say("rpg.seed", { seed });
}

/** The teaching hint for this moment, unless it has been heard already. */
function advice(talk: Talk, { view, log }: MapSession): string[] {
  const hint = hintText(talk.text, view);
  const isOld = log.some((step) => step.type === "played" && step.before.hint === view.hint);
  return hint === null || isOld ? [] : [talk.text.say("plain.advice", { hint })];
}

function showScene(talk: Talk, session: MapSession): void {
  talk.print(...sceneLines(tableOf(talk, session), null), ...advice(talk, session));
}

function open(talk: Talk, map: OpenMap): MapSession {
  const session = new MapSession(talk.play, map);
  talk.print("", heroLabel(talk.text, map.view.hero));
  showSeed(talk, map);
  if (map.turn > 0) talk.say("plain.resumed", { turn: map.turn });
  showScene(talk, session);
  return session;
}

async function playTurn(talk: Talk, session: MapSession, command: RpgCommand): Promise<void> {
  const step = await session.send(command);
  const table = tableOf(talk, session);
  const told = plainly(stepLines(table.text, step));
  if (step.type === "refused") talk.print(...told);
  else talk.print(...told, ...sceneLines(table, step.type === "played" ? step.before : null), ...advice(talk, session));
}

/** A script cannot answer a question that it did not expect, so from a pipe only a fatal move is asked about. */
function warningForPipe({ talk, text, view }: Table, command: RpgCommand): string | null {
  const option = view.options.find((each) => sameCommand(each.command, command));
  return talk.atKeyboard || !option || option.warning === "lethal" ? null : optionWords(text, view, option).warning;
}

/** The next order that needs no more asking. A risky command goes through on "yes", or when it is typed twice. */
async function nextOrder(table: Table): Promise<Order> {
  const { talk, text, view } = table;
  let order = readOrder(table, await talk.ask());
  for (;;) {
    if (order.type !== "command" || order.toured) return order;
    const question = confirmationFor(text, view, order.command);
    if (question === null) return order;
    const warning = warningForPipe(table, order.command);
    if (warning) {
      talk.print(warning);
      return order;
    }
    putQuestion(talk, question);
    const line = await talk.ask();
    const word = talk.meaning(line, ["plain.word.yes", "plain.word.no"]);
    if (word === "plain.word.no" || line.trim() === "") return { type: "hint", lines: [text.say("plain.cancelled")] };
    const next = readOrder(table, line);
    if (word || (next.type === "command" && sameCommand(next.command, order.command))) return order;
    order = next;
  }
}

/** False when the player leaves in the air. */
async function fly(talk: Talk, session: MapSession): Promise<boolean> {
  const { plainAerie } = await import("../flight/plain.ts");
  const { flight } = session.view;
  if (!flight) return true;
  const told: string[] = [];
  const outcome = await plainAerie(talk, flight.snapshot, async (moves) => {
    const step = await session.send({ type: "fly", moves });
    if (step.type !== "played")
      throw new Refused("conflict", step.type === "stale" ? "rpg.stale" : "rpg.refusal.bad-flight");
    told.push(...plainly(stepLines(session.words(talk.text), step)));
  });
  talk.print(...told);
  if (outcome === "ended") showScene(talk, session);
  return outcome === "ended";
}

/** True once the map has ended, and false when the player leaves it open. */
async function playToEnd(talk: Talk, session: MapSession): Promise<boolean> {
  while (session.view.status === "playing") {
    if (session.view.flight) {
      if ((await talk.attempt(() => fly(talk, session))) === false) return false;
      continue;
    }
    const table = tableOf(talk, session);
    const tour = tourStep(table.view);
    if (tour) talk.say("plain.tour.next", { caption: talk.text.say(tour.caption), next: spelt(talk, "next") });
    const order = await nextOrder(table);
    if (order.type === "hint") talk.print(...order.lines);
    else if (order.type === "command") await talk.attempt(() => playTurn(talk, session, order.command));
    else if (order.verb === "quit") throw new Goodbye();
    else if (order.verb === "menu") return false;
    else if (await talk.attempt(() => answerAside(table, order.verb, order.rest))) showScene(talk, session);
  }
  return true;
}

/** Plays a map, and those after it for as long as the player likes. */
export async function adventure(talk: Talk, first: OpenMap, quest?: Quest): Promise<void> {
  talk.say("plain.welcome", { help: spelt(talk, "help"), quit: spelt(talk, "quit") });
  for (let map: OpenMap | undefined = first; map; ) {
    const session = open(talk, map);
    if (!(await playToEnd(talk, session))) return;
    showSeed(talk, session.map);
    const sequel = sequelOf(talk.text, talk.play, session.map, quest);
    if (!sequel) return;
    const [menu, quit] = [{ label: talk.text.say("menu.action.menu") }, { label: talk.text.say("menu.quit") }];
    const chosen = await insist(talk, talk.text.say("plain.what-next"), [sequel, menu, quit]);
    if (chosen === quit) throw new Goodbye();
    map = chosen === sequel ? await talk.attempt(sequel.start) : undefined;
  }
}

/** The guided tour, with no key to press. */
export async function autoTour(talk: Talk, map: OpenMap): Promise<void> {
  const session = open(talk, map);
  for (let step = tourStep(session.view); step; step = tourStep(session.view)) {
    talk.print("", talk.text.say("plain.tour.auto", { caption: talk.text.say(step.caption) }));
    await playTurn(talk, session, step.command);
  }
}
