import type { RpgCommand, RpgRefusal } from "../../rpg/commands.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import { eventLines } from "../../text/rpg/events.ts";
import { type Line, line } from "../../text/rpg/line.ts";
import { refusalText } from "../../text/rpg/refusals.ts";
import type { Text } from "../../text/text.ts";
import type { MapsPlay } from "../api.ts";
import type { OpenMap } from "../shapes.ts";

/** What came of a command. It holds no words, so a log can be told again in another language. */
export type Step =
  | { type: "played"; turn: number; events: RpgEvent[]; before: RpgView }
  | { type: "refused"; refusal: RpgRefusal }
  /** Another window had moved on. The session now shows where the map stands. */
  | { type: "stale" }
  /** It waited behind a command that changed the scene, so it was never sent. */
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
export class MapSession {
  map: OpenMap;
  /** The latest steps, oldest first. */
  readonly log: Step[] = [];
  readonly #play: Pick<MapsPlay, "send">;
  #queue: Promise<unknown> = Promise.resolve();
  /** Rises whenever commands that are waiting were chosen for a scene that is gone. */
  #scene = 0;

  constructor(play: Pick<MapsPlay, "send">, map: OpenMap) {
    this.#play = play;
    this.map = map;
  }

  get view(): RpgView {
    return this.map.view;
  }

  /** `text` with the words of this map's pack. */
  words(text: Text): Text {
    return text.withWords(this.map.words);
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

  async #sendNow(command: RpgCommand): Promise<Step> {
    const { gameId, turn, view: before } = this.map;
    const answer = await this.#play.send({ gameId, turn, command });
    let step: Step;
    if (answer.type === "played") {
      this.map = answer.ended ?? { ...this.map, turn: answer.turn, view: answer.view };
      step = { type: "played", turn: answer.turn, events: answer.events, before };
    } else if (answer.type === "stale") {
      this.map = answer.map;
      step = { type: "stale" };
    } else step = answer;
    if (step.type === "stale" || this.view.phase !== before.phase) this.#scene++;
    if (this.log.push(step) > LOG_LENGTH) this.log.shift();
    return step;
  }
}
