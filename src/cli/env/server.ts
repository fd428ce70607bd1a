import { randomUUID } from "node:crypto";
import * as z from "zod";
import { MOST_CELL_CODE, MOST_SIGHT } from "../../bots/env/encoding.ts";
import { Environment } from "../../bots/env/environment.ts";
import { describe } from "../../bots/fault.ts";
import { FieldError } from "../../bots/field-error.ts";
import { modeRulesFor } from "../../bots/mode.ts";
import { loadEdition, NEWEST_EDITION } from "../../editions/editions.ts";
import { rulebookOf } from "../../play/files/rulebook.ts";
import { LIMITS } from "../../play/service/limits.ts";
import type { Context } from "../context.ts";
import { EDITION_FIELD, GAME_FIELDS, planOfFields } from "../sim/game-fields.ts";

const PROTOCOL = 1;
const MOST_GAMES_EACH = 4096;
const MOST_GAMES = 100_000;

const env = z.int();
const views = z.boolean().default(false);
const MESSAGES = {
  make: z.strictObject({
    ...GAME_FIELDS.shape,
    edition: EDITION_FIELD,
    count: z.int().min(1).max(MOST_GAMES_EACH).default(1),
    restart: z.boolean().default(false),
    sight: z.int().min(0).max(MOST_SIGHT).default(0),
  }),
  reset: z.strictObject({ env, views, seed: z.union([z.number(), z.string().max(LIMITS.seed)]).nullish() }),
  step: z.strictObject({ env, views, actions: z.unknown() }),
  view: z.strictObject({ env }),
  clone: z.strictObject({ env }),
  close: z.strictObject({ env }),
};
type Messages = { [Type in keyof typeof MESSAGES]: z.infer<(typeof MESSAGES)[Type]> };
type Message = { [Type in keyof Messages]: { type: Type } & Messages[Type] }[keyof Messages];

function readMessage(line: string): Message {
  let given: unknown;
  try {
    given = JSON.parse(line);
  } catch {
    throw new FieldError("message", `is not JSON: ${describe(line)}`);
  }
  const { type, ...fields } = (typeof given === "object" ? (given ?? {}) : {}) as { type?: unknown };
  if (typeof type !== "string" || !Object.hasOwn(MESSAGES, type)) {
    throw new FieldError("type", `must be one of ${Object.keys(MESSAGES).join(", ")}`);
  }
  const { data, error } = MESSAGES[type as keyof Messages].safeParse(fields);
  const issue = error?.issues[0];
  if (issue?.code === "unrecognized_keys") throw new FieldError(String(issue.keys[0]), `is not a field of ${type}`);
  if (issue) throw new FieldError(issue.path.join("."), `is wrong. ${issue.message}`);
  return { type, ...data } as Message;
}

/** The environments of one `marcel env`, and the answer to each message about them. */
export class EnvServer {
  readonly #context: Context;
  readonly #open = new Map<number, Environment>();
  #made = 0;
  #games = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  /** A wrong message gets an error, and changes nothing. */
  async answer(line: string): Promise<object> {
    try {
      const message = readMessage(line);
      return { type: message.type, ...(message.type === "make" ? await this.#make(message) : this.#act(message)) };
    } catch (error) {
      if (error instanceof FieldError) return { type: "error", ...error.toJSON() };
      throw error;
    }
  }

  async #make({ edition = NEWEST_EDITION, count, restart, sight, ...fields }: Messages["make"]): Promise<object> {
    const book = rulebookOf(null, await loadEdition(edition));
    const plan = await planOfFields(this.#context, book, fields, ".");
    if ("cause" in plan) throw new FieldError(plan.field, `is wrong. ${plan.cause}`);
    const environment = new Environment({
      plan: { ...plan, seed: randomUUID() },
      rulesFor: (seed) => modeRulesFor({ ...plan, seed }, book),
      count,
      restart,
      sight,
    });
    const { actions, features } = environment.encoding;
    const cells = Array.from({ length: sight && (2 * sight + 1) ** 2 }, (_, at) => [`sight_${at}`, MOST_CELL_CODE]);
    const all = [...features, ...cells];
    return {
      env: this.#add(environment, "count"),
      protocol: PROTOCOL,
      edition,
      actions,
      features: all.map(([name]) => name),
      highs: all.map(([, most]) => most),
    };
  }

  #act(message: Exclude<Message, { type: "make" }>): object {
    const environment = this.#open.get(message.env);
    if (!environment) throw new FieldError("env", `is not an open environment: ${message.env}`);
    switch (message.type) {
      case "reset":
      case "step": {
        const position =
          message.type === "step" ? environment.step(message.actions) : environment.reset(message.seed?.toString());
        return message.views ? { ...position, views: environment.views() } : position;
      }
      case "view":
        return { views: environment.views() };
      case "clone":
        return { env: this.#add(environment.clone(), "env") };
      case "close":
        this.#open.delete(message.env);
        this.#games -= environment.setup.count;
        return {};
    }
  }

  #add(environment: Environment, field: string): number {
    const { count } = environment.setup;
    if (this.#games + count > MOST_GAMES)
      throw new FieldError(field, `would make over ${MOST_GAMES} open games: close some`);
    this.#games += count;
    this.#open.set(this.#made, environment);
    return this.#made++;
  }
}
