import type { Model } from "../../kernel/game.ts";
import { type Encoding, MOST_SIGHT } from "../env/encoding.ts";
import { describe } from "../fault.ts";
import { FieldError } from "../field-error.ts";

/** The most states that a program may make in one turn. */
const MAX_STATES = 200_000;
const MAX_REQUESTS = 10_000;
const OPERATIONS = ["fromView", "next", "legal", "view", "status", "observe"];

type Request = Partial<Record<"op" | "state" | "sample" | "command" | "sight", unknown>>;

/** A model for a program, during one turn. States stay here, and go by their numbers, which count from 0. */
export class ModelSession {
  readonly #model: Model<unknown, unknown, unknown>;
  readonly #encoding: Encoding;
  readonly #view: unknown;
  readonly #states: unknown[] = [];

  constructor(model: Model<unknown, unknown, unknown>, encoding: Encoding, view: unknown) {
    this.#encoding = encoding;
    this.#model = model;
    this.#view = view;
  }

  /** The answer to a `model` message: a result or an error for each request. */
  answer({ requests }: { requests?: unknown }): object {
    if (!Array.isArray(requests) || requests.length > MAX_REQUESTS) {
      return { type: "model", error: new FieldError("requests", `must be a list of at most ${MAX_REQUESTS} requests`) };
    }
    const results = requests.map((request, index) => {
      try {
        return this.#carryOut(request ?? {}, `requests[${index}]`);
      } catch (error) {
        if (error instanceof FieldError) return { error };
        throw error;
      }
    });
    return { type: "model", results };
  }

  #carryOut({ op, state, sample = 0, command, sight = 0 }: Request, path: string): object {
    const model = this.#model;
    const held = (): unknown => {
      const found = typeof state === "number" && this.#states[state];
      if (!found) throw new FieldError(`${path}.state`, `is not a state of this turn: ${describe(state)}`);
      return found;
    };
    switch (op) {
      case "fromView": {
        const view = state === undefined ? this.#view : model.view(held());
        return this.#keep(`${path}.sample`, () => model.fromView(view, sample as number));
      }
      case "next": {
        const before = held();
        return this.#keep(`${path}.command`, () => model.next(before, command));
      }
      case "legal":
      case "view":
      case "status":
        return { [op]: model[op](held()) };
      case "observe":
        if (typeof sight !== "number" || !Number.isInteger(sight) || sight < 0 || sight > MOST_SIGHT) {
          throw new FieldError(`${path}.sight`, `must be a whole number from 0 to ${MOST_SIGHT}`);
        }
        return this.#encoding.encode(state === undefined ? model.fromView(this.#view, 0) : held(), sight);
      default:
        throw new FieldError(`${path}.op`, `must be one of ${OPERATIONS.join(", ")}, not ${describe(op)}`);
    }
  }

  /** A request that fails still takes its number, so that the later ones of its batch keep theirs. */
  #keep(field: string, make: () => unknown): object {
    const state = this.#states.length;
    if (state >= MAX_STATES) throw new FieldError("requests", `have made ${MAX_STATES} states, the most for one turn`);
    this.#states.push(null);
    try {
      this.#states[state] = make();
    } catch (error) {
      throw new FieldError(field, `is wrong: ${(error as Error).message}`);
    }
    return { state, status: this.#model.status(this.#states[state]) };
  }
}
