import type { RpgView } from "../../rpg/view.ts";
import { lessonEdition } from "../../workshop/content.ts";
import { practiceFlight } from "../../workshop/practice/flight.ts";
import { practiceMap } from "../../workshop/practice/map.ts";
import type { Scene } from "../../workshop/practice/scenes.ts";
import type { StudentRules } from "../../workshop/practice/student-rules.ts";
import type { MapsService } from "../service/methods/maps.ts";
import type { OpenMap, Pace } from "../service/shapes.ts";
import { FlightPresenter } from "./flying/flight-presenter.ts";

/** A game on a student's rules. It never meets the service, so it changes no hero, record or board. */
export type Practice = { flight: FlightPresenter } | { map: OpenMap; send: MapsService["send"] };

/** Throws `BrokenRule`, as a map's `send` may later. */
export async function startPractice(student: StudentRules, scene: Scene, pace: Pace): Promise<Practice> {
  const edition = await lessonEdition();
  if (scene.game === "wings") {
    const game = await practiceFlight(edition.wings, student);
    return {
      flight: new FlightPresenter({
        game,
        pace,
        snapshot: game.save(game.create(scene.setup)),
        save: async () => null,
      }),
    };
  }
  const practice = await practiceMap(edition.rpg, student, scene);
  const opened = (view: RpgView, turn: number): OpenMap => ({
    gameId: "practice",
    heroId: null,
    mode: scene.setup.mode,
    purpose: "own",
    ranked: false,
    turn,
    view,
    seed: null,
    rematch: null,
    edition: edition.number,
    content: edition.rpg,
    packId: null,
    words: edition.words,
    replayId: null,
    aftermath: null,
  });
  return {
    map: opened(practice.view, 0),
    async send({ turn, command }) {
      const played = await practice.send(command);
      return "refusal" in played ? { type: "refused", ...played } : { type: "played", turn: turn + 1, ...played };
    },
  };
}
