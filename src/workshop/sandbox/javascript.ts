import { LRUCache } from "lru-cache";
import { instrument, PROBE } from "./instrument.ts";
import { type Interpreter, KEPT_PROGRAMS } from "./interpreter.ts";
import type { Fault, Limits, Program, Reply, Returned } from "./protocol.ts";

type Callable = (...args: unknown[]) => unknown;

interface Loaded {
  exports: Record<string, unknown>;
  functionLines: Map<string, number>;
  decide?: Callable;
}

/** Carries a fault out through the student's code. */
class Stop extends Error {
  readonly fault: Fault;

  constructor(kind: Fault["kind"], line: number | null, detail = "") {
    super(kind);
    this.fault = { kind, line, detail };
  }
}

/** Once time is up, loops are counted for this much longer. The one that turns least is the outermost still turning. */
const BLAME_MS = 50;

function lineOf(error: unknown): number | null {
  const found = /(?:student\.js|data:\S*):(\d+):\d+/.exec(error instanceof Error ? (error.stack ?? "") : "");
  return found ? Number(found[1]) : null;
}

function asJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value, (_, part) => {
      const isPlain =
        typeof part !== "object" || part === null || Array.isArray(part) || String(part) === "[object Object]";
      if (!isPlain || (typeof part === "number" && !Number.isFinite(part))) throw new TypeError("Not JSON");
      return part;
    });
  } catch {
    return undefined;
  }
}

function describe(value: unknown): string {
  if (value instanceof Set || value instanceof Map) return `${value.constructor.name} ${describe([...value])}`;
  if (Array.isArray(value)) return asJson(value) ?? `[${value.map((each) => (each === value ? "…" : describe(each)))}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const fields = Object.entries(value).map(([name, part]) => `${name}: ${asJson(part) ?? part}`);
  return asJson(value) ?? (fields.length > 0 ? `{ ${fields.join(", ")} }` : String(value));
}

function faultOf(error: unknown): Fault {
  if (error instanceof Stop) return error.fault;
  const detail = error instanceof Error ? error.message : describe(error);
  const parsedAt = (error as { loc?: { line: number } } | null)?.loc;
  if (parsedAt) return { kind: "syntax", line: parsedAt.line, detail: detail.replace(/ \(\d+:\d+\)$/, "") };
  const line = lineOf(error);
  const name = error instanceof ReferenceError && /^(\S+) is not defined|find variable: (\S+)/.exec(detail);
  if (name) return { kind: "unknown-name", line, detail: name[1] ?? name[2] ?? "" };
  if (/call stack|too much recursion/.test(detail)) return { kind: "recursion", line, detail: "" };
  const isNothing = error instanceof TypeError && /\b(null|undefined)\b/.test(detail);
  return { kind: isNothing ? "no-value" : "error", line, detail };
}

/** Runs code as a real module, as `marcel sim` does. It takes over the worker's `console`. */
export function javascriptInterpreter(limits: Limits): Interpreter {
  const programs = new LRUCache<number, Loaded>({ max: KEPT_PROGRAMS });
  const freshCall = () => ({
    deadline: Date.now() + limits.milliseconds,
    lateTurns: new Map<number, number>(),
    printed: [] as string[],
    characters: 0,
    lastReturn: null as { line: number; value: unknown } | null,
    /** Kept, since the student's code may catch what is thrown. */
    stop: null as Stop | null,
  });
  let current = freshCall();

  function loop(line: number): void {
    const late = Date.now() - current.deadline;
    if (late > 0) current.lateTurns.set(line, (current.lateTurns.get(line) ?? 0) + 1);
    if (late > BLAME_MS) {
      const [slowest] = [...current.lateTurns].sort(([, one], [, other]) => one - other);
      current.stop ??= new Stop("endless", slowest?.[0] ?? line);
    }
    if (current.stop) throw current.stop;
  }

  function returning(line: number, value: unknown): unknown {
    current.lastReturn = { line, value };
    return value;
  }

  function print(...values: unknown[]): void {
    const said = values.map(describe).join(" ");
    if (current.printed.length < limits.keptLines) current.printed.push(said.slice(0, limits.lineLength));
    current.characters += said.length + 1;
    if (current.characters > limits.printedCharacters) current.stop ??= new Stop("flood", lineOf(new Error()));
    if (current.stop) throw current.stop;
  }

  // A timer would outlive the code that set it, and get in the way of the next.
  Object.assign(globalThis, { [PROBE]: { loop, returning }, setTimeout: undefined, setInterval: undefined });

  async function load({ id, code: source }: Program): Promise<Loaded> {
    const known = programs.get(id);
    if (known) return known;
    const { code, functionLines } = instrument(source);
    // The id makes the address new, or the module's variables would carry over from an earlier run.
    const address = `data:text/javascript,${encodeURIComponent(`${code}\n// ${id}\n//# sourceURL=student.js`)}`;
    const loaded = { exports: await import(/* @vite-ignore */ address), functionLines };
    programs.set(id, loaded);
    return loaded;
  }

  function invoke({ functionLines }: Loaded, name: string, callable: unknown, args: unknown[]): Returned {
    const start = functionLines.get(name) ?? null;
    if (typeof callable !== "function") throw new Stop("missing", start, name);
    const before = asJson(args);
    const result = callable(...args);
    const json = asJson(result);
    const { lastReturn } = current;
    const seen = {
      // After a helper's `return`, the function itself may have run off its end.
      line: lastReturn && (result !== undefined || lastReturn.value === undefined) ? lastReturn.line : start,
      mutated: asJson(args) !== before,
    };
    if (json && json.length <= limits.resultCharacters) return { ...seen, value: JSON.parse(json) };
    return result === undefined ? seen : { ...seen, odd: describe(result).slice(0, limits.lineLength) };
  }

  async function run(program: Program, work: (loaded: Loaded) => Returned): Promise<Reply> {
    current = freshCall();
    // Each time, since `console.log = "hello"` is an easy slip.
    Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });
    try {
      const returned = work(await load(program));
      if (current.stop) throw current.stop;
      return { ...returned, printed: current.printed };
    } catch (error) {
      const fault = faultOf(current.stop ?? error);
      return { fault: { ...fault, detail: fault.detail.slice(0, limits.lineLength) }, printed: current.printed };
    }
  }

  return {
    call: (program, name, args) => run(program, (loaded) => invoke(loaded, name, loaded.exports[name], args)),
    start: (program, tools) =>
      run(program, (loaded) => {
        const { default: makeBot } = loaded.exports;
        const decide = typeof makeBot === "function" && makeBot(tools);
        if (typeof decide !== "function") throw new Stop("missing", null, "default");
        loaded.decide = decide;
        return { line: null, mutated: false };
      }),
    decide: (program, view, legal) => run(program, (loaded) => invoke(loaded, "bot", loaded.decide, [{ view, legal }])),
  };
}
