import { writeFileSync } from "node:fs";
import { type Arena, arenaFor } from "../../bots/arena.ts";
import { BotFault } from "../../bots/fault.ts";
import { type Contestant, type Played, playMatch } from "../../bots/match.ts";
import { addGame, emptyTally } from "../../bots/tally.ts";
import { type Rulebook, rulebookOf } from "../../play/files/rulebook.ts";
import { type Kind, REPLAY_EXTENSION } from "../../replay/format.ts";
import type { Part } from "../../replay/record.ts";
import { rulesOf } from "../../replay/rules.ts";
import { claimGames, type Job, LOADING, type News, OFF_THE_CLOCK, whereabouts } from "./job.ts";

/** Games are claimed and reported in batches that take about this long. */
const BATCH_MS = 50;
const MAX_BATCH = 1024;

export interface Seat {
  job: Job;
  board: Int32Array;
  lane: number;
}

async function record(job: Job, book: Rulebook, index: number, played: Played): Promise<News | null> {
  const { recordParts } = await import("../../replay/record.ts");
  const rules = rulesOf(book, job.plan.mode === "wings" ? "wings" : "rpg");
  const { file } = recordParts<Kind>({ ...rules, words: book.words }, played.parts as Part<Kind>[]);
  const path = job.recordAs + String(index).padStart(String(job.plan.games - 1).length, "0") + REPLAY_EXTENSION;
  try {
    writeFileSync(path, file);
    return null;
  } catch (error) {
    return { type: "unwritable", path, code: String((error as NodeJS.ErrnoException).code) };
  }
}

/** Plays games until the board has none left, and gives the lane's last news. */
async function playGames(seat: Seat, seatBot: SeatBot, tell: (news: News) => void): Promise<News> {
  const { job, board } = seat;
  const { plan } = job;
  const place = whereabouts(board, seat.lane);
  const book = rulebookOf(job.pack);
  const arena = arenaFor(plan, book);
  const onStep = (step: number): void => {
    place[1] = step;
  };
  place.set([LOADING, 0]);
  const table = { plan, arena, contestant: await seatBot(arena), logged: job.recordAs !== null, onStep };

  for (let batch = 1, first = claimGames(board, batch); first < plan.games; first = claimGames(board, batch)) {
    const began = performance.now();
    const tally = emptyTally();
    for (let index = first; index < Math.min(plan.games, first + batch); index++) {
      place[0] = index;
      const played = await playMatch(table, index);
      addGame(tally, index, played);
      if (!table.logged) continue;
      onStep(OFF_THE_CLOCK);
      const failure = await record(job, book, index, played);
      if (failure) return failure;
    }
    tell({ type: "games", tally });
    batch = performance.now() - began < BATCH_MS ? Math.min(MAX_BATCH, batch * 2) : Math.ceil(batch / 2);
  }
  onStep(OFF_THE_CLOCK);
  return { type: "done" };
}

type SeatBot = (arena: Arena) => Promise<Contestant>;

/** Never throws: whatever happens is told. */
export async function runLane(seat: Seat, seatBot: SeatBot, tell: (news: News) => void): Promise<void> {
  try {
    tell(await playGames(seat, seatBot, tell));
  } catch (error) {
    tell(
      error instanceof BotFault ? { type: "fault", kind: error.kind, detail: error.message } : { type: "crash", error },
    );
  }
}
