import { once } from "node:events";
import { FieldError } from "../../bots/field-error.ts";
import { EnvServer } from "../env/server.ts";
import { collectOnOneCore } from "../one-core-collector.ts";
import type { Run } from "../usage/spec.ts";

const MAX_LINE = 1_000_000;
const TOO_LONG = { type: "error", ...new FieldError("message", `is longer than ${MAX_LINE} characters`).toJSON() };

/** The lines of standard input. One that is too long is cut just past the limit, so that it takes no more memory. */
async function* inputLines(): AsyncGenerator<string> {
  let start = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = (start + chunk).split("\n");
    start = (lines.pop() as string).slice(0, MAX_LINE + 1);
    yield* lines;
  }
  yield start;
}

export const run: Run<object> = async (context) => {
  collectOnOneCore();
  if (process.stdin.isTTY)
    context.warn(context.text.say("kit.env.keyboard", { example: '{"type":"make","game":"wings"}' }));
  const server = new EnvServer(context);
  for await (const line of inputLines()) {
    if (!line.trim()) continue;
    const answer = line.length > MAX_LINE ? TOO_LONG : await server.answer(line);
    if (!process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, "drain");
  }
  return 0;
};
