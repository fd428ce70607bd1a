import { parentPort, workerData } from "node:worker_threads";
import { faultOf } from "../bots/fault.ts";
import type { ModeRules } from "../bots/mode.ts";
import type { LoadedBot } from "../bots/play-game.ts";
import { type LaneMessage, positionOf } from "./sim/job.ts";
import { type LaneSetup, runLane } from "./sim/lane.ts";
import { moduleBot } from "./sim/module-bot.ts";

const setup = workerData as LaneSetup;
const send = (message: LaneMessage): void => parentPort?.postMessage(message);

// `console.log` swallows what is thrown at it, so a flood is ended with the thread.
function endFlood(): never {
  send({ type: "fault", kind: "flooded", detail: "" });
  process.exit();
}

async function loadBot(rules: ModeRules): Promise<LoadedBot> {
  const { source } = setup.job;
  if (source.type === "built-in") return { bot: rules.bot(source.name), untrusted: false };
  return moduleBot(
    source.type === "module" ? source.path : source.name,
    positionOf(setup.counters, setup.lane),
    endFlood,
  );
}

// A bot's promise that never settles is a hang. Without a listener, the thread would end instead.
parentPort?.on("message", () => {});
process.on("uncaughtException", (thrown) => {
  const { kind, message } = faultOf(thrown);
  send({ type: "fault", kind, detail: message });
  process.exit();
});

void runLane(setup, loadBot, send);
