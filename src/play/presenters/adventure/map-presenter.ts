import type { RpgCommand, RpgRefusal } from "../../../rpg/commands.ts";
import type { RpgEvent } from "../../../rpg/events.ts";
import type { RpgView } from "../../../rpg/view.ts";
import { eventLines } from "../../../text/rpg/events.ts";
import { type Line, line } from "../../../text/rpg/line.ts";
import { refusalText, withRealWait } from "../../../text/rpg/refusals.ts";
import type { Text, Words } from "../../../text/text.ts";
import type { MapsService } from "../../service/methods/maps.ts";
import type { OpenMap } from "../../service/shapes.ts";
import { sceneKey } from "./actions.ts";

/** What came of a command. It holds no words, so a log can be told again in another language. */
export type Step =
  | { type: "played"; turn: number; events: RpgEvent[]; before: RpgView }
  | { type: "refused"; refusal: RpgRefusal }
  /** Another window had moved on. The presenter now shows where the map stands. */
  | { type: "stale" }
  /** Dropped: it was queued behind a command that changed the screen. */
  | { type: "dropped" };

const LOG_LENGTH = 200;

export function stepLines(text: Text, step: Step): Line[] {
  switch (step.type) {
    case "played":
      return eventLines(text, step.events);
    case "refused":
      return [line(refusalText(text, step.refusal), "bad")];
    case "stale":
      return [line(text.say("rpg.stale"), "notable")];
    case "dropped":
      return [];
  }
}

/** One open map as a front end plays it. */
export class MapPresenter {
  map: OpenMap;
  /** The latest steps, oldest first. */
  readonly log: Step[] = [];
  readonly #play: Pick<MapsService, "send">;
  #queue: Promise<unknown> = Promise.resolve();
  /** Rises whenever commands that are waiting were chosen for a scene that is gone. */
  #scene = 0;

  constructor(service: Pick<MapsService, "send">, map: OpenMap) {
    this.#play = service;
    this.map = map;
  }

  get view(): RpgView {
    return this.map.view;
  }

  /** `text` with the words and the content of this map. */
  words(text: Text): Text {
    return text.withWords(this.map.words).withContent(this.map.content);
  }

  /** Plays a command after any that are under way. It is saved once this resolves, and a `Refused` changes nothing. */
  send(command: RpgCommand): Promise<Step> {
    const scene = this.#scene;
    const step = this.#queue.then((): Promise<Step> | Step =>
      scene === this.#scene ? this.#sendNow(command) : { type: "dropped" },
    );
    this.#queue = step.catch(() => this.#scene++);
    return step;
  }

  /** A large pack's texts come as they are shown. They are added in place, so every `Text` made for the map has them. */
  #moveOn(map: OpenMap, more: Words | null = null): void {
    const { words } = this.map;
    for (const [lang, texts] of Object.entries(more ?? {})) Object.assign(words?.[lang] ?? {}, texts);
    this.map = { ...map, words };
  }

  async #sendNow(command: RpgCommand): Promise<Step> {
    const { gameId, turn, view: before } = this.map;
    const answer = await this.#play.send({ gameId, turn, command });
    let step: Step;
    if (answer.type === "played") {
      this.#moveOn(answer.ended ?? { ...this.map, turn: answer.turn, view: answer.view }, answer.words);
      step = { type: "played", turn: answer.turn, events: answer.events, before };
    } else if (answer.type === "stale") {
      this.#moveOn(answer.map, answer.map.words);
      step = { type: "stale" };
    } else step = { ...answer, refusal: withRealWait(before, answer.refusal) };
    if (step.type === "stale" || sceneKey(this.view) !== sceneKey(before)) this.#scene++;
    if (this.log.push(step) > LOG_LENGTH) this.log.shift();
    return step;
  }
}
