import { parentPort, workerData } from "node:worker_threads";
import type { Arena } from "../bots/arena.ts";
import { faultOf } from "../bots/fault.ts";
import type { Contestant } from "../bots/match.ts";
import { type News, whereabouts } from "./sim/job.ts";
import { runLane, type Seat } from "./sim/lane.ts";
import { moduleBot } from "./sim/module-bot.ts";

const seat = workerData as Seat;
const tell = (news: News): void => parentPort?.postMessage(news);

// `console.log` swallows what is thrown at it, so a flood is ended with the thread.
function endFlood(): never {
  tell({ type: "fault", kind: "flooded", detail: "" });
  process.exit();
}

async function seatBot(arena: Arena): Promise<Contestant> {
  const { entrant } = seat.job;
  if (entrant.type === "built-in") return { bot: arena.bot(entrant.name), suspect: false };
  return moduleBot(
    entrant.type === "module" ? entrant.path : entrant.name,
    whereabouts(seat.board, seat.lane),
    endFlood,
  );
}

// A bot's promise that never settles is a hang. Without a listener, the thread would end instead.
parentPort?.on("message", () => {});
process.on("uncaughtException", (thrown) => {
  const { kind, message } = faultOf(thrown);
  tell({ type: "fault", kind, detail: message });
  process.exit();
});

void runLane(seat, seatBot, tell);
