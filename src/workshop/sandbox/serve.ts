import { rpgModel } from "../../bots/model/rpg.ts";
import { wingsModel } from "../../bots/model/wings.ts";
import { botTools } from "../../bots/tools.ts";
import type { Interpreter, Tools } from "./interpreter.ts";
import type { Reply, Request } from "./protocol.ts";

/** The worker's side: answers one request at a time. */
export function serve(interpreter: Interpreter): (request: Request) => Promise<Reply> {
  let usedModel = false;

  function toolsFor(request: Request & { type: "start" }): Tools {
    const { seed, game, content } = request;
    const { random, model } = (
      game === "wings" ? botTools(seed, wingsModel(content)) : botTools(seed, rpgModel(content))
    ) as Tools;
    function next(state: unknown, command: unknown): unknown {
      usedModel = true;
      return model.next(state, command);
    }
    return { random, model: { ...model, next } };
  }

  return async (request) => {
    const { program } = request;
    if (request.type === "call") return interpreter.call(program, request.name, request.args);
    if (request.type === "start") return interpreter.start(program, toolsFor(request));
    usedModel = false;
    return { ...(await interpreter.decide(program, request.view, request.legal)), usedModel };
  };
}
