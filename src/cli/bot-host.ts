// Runs a JavaScript or TypeScript bot in a process of its own, as `marcel grade` needs: bot-host.js module|program FILE
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { BotFault, describe, faultOf } from "../bots/fault.ts";
import { rpgModel } from "../bots/model/rpg.ts";
import { wingsModel } from "../bots/model/wings.ts";
import type { LoadedBot, Turn } from "../bots/play-game.ts";
import { toolsOf } from "../bots/tools.ts";
import { loadEdition } from "../editions/editions.ts";
import type { Model } from "../kernel/game.ts";
import { below, openStream, type Stream, seedKey } from "../kernel/random.ts";
import { importBotFile, moduleBot, writeNow } from "./sim/module-bot.ts";

type Message =
  | { type: "hello"; game: string; edition: number }
  | { type: "start"; seed: number; dice: Stream }
  | ({ type: "turn" } & Turn)
  | { type: "end" };

const [style, path = ""] = process.argv.slice(2);
const send = (message: unknown): void => writeNow(1, Buffer.from(`${JSON.stringify(message) ?? "null"}\n`));

function fail(thrown: unknown): never {
  const { kind, message } = faultOf(thrown);
  send({ type: "fault", kind, detail: message });
  process.exit(1);
}

/** So that grading a bot again gives the same grade, even if it ignores `tools.random`. */
function seedMathRandom(seed: number): void {
  const dice = openStream(seedKey(String(seed)), "math");
  Math.random = () => below(dice, 2 ** 32) / 2 ** 32;
}

/** A model caches by the identity of a view's unchanging parts, which JSON would make anew for each turn. */
function partKeeper(): (holder: Record<string, unknown> | undefined, name: string) => void {
  const kept = new Map<string, { json: string; part: unknown }>();
  return (holder, name) => {
    if (!holder?.[name]) return;
    const json = JSON.stringify(holder[name]);
    if (kept.get(name)?.json !== json) kept.set(name, { json, part: holder[name] });
    holder[name] = kept.get(name)?.part;
  };
}

async function serve(loaded: LoadedBot, position: Int32Array): Promise<void> {
  const keepPart = partKeeper();
  let model: Model<unknown, unknown, unknown> | undefined;
  let ask: ReturnType<LoadedBot["bot"]> | undefined;
  for await (const line of createInterface(process.stdin)) {
    const message: Message = JSON.parse(line);
    Atomics.add(position, 1, 1);
    if (message.type === "hello") {
      const { rpg, wings } = await loadEdition(message.edition);
      model = message.game === "wings" ? wingsModel(wings) : rpgModel(rpg);
    } else if (message.type === "start" && model) {
      seedMathRandom(message.seed);
      ask = loaded.bot(toolsOf(message.dice, model), "");
      if (typeof ask !== "function") throw new BotFault("unusable", describe(ask));
    } else if (message.type === "turn") {
      const view = message.view as { maze?: unknown; memory?: Record<string, unknown> };
      keepPart(view, "maze");
      keepPart(view.memory, "facts");
      const answer = (await ask?.({ view, legal: message.legal })) as { type?: unknown } | undefined;
      if (typeof answer?.type !== "string") throw new BotFault("garbage", describe(answer));
      send(answer);
    }
  }
}

async function host(): Promise<void> {
  seedMathRandom(0);
  send({ type: "ready" });
  process.argv.splice(1, 2);
  if (style === "program") return void (await importBotFile(resolve(path)));
  const position = new Int32Array(2);
  await serve(await moduleBot(resolve(path), position, () => fail(new BotFault("flooded"))), position);
  process.exit();
}

process.on("uncaughtException", fail);
host().catch(fail);
