import type { PyodideAPI } from "pyodide";
import harnessSource from "./harness.py?raw";
import { type Interpreter, KEPT_PROGRAMS, type Tools } from "./interpreter.ts";
import type { Limits, Reply } from "./protocol.ts";

/** Views and commands cross as JSON, so that Python sees plain dicts and lists, as it does in `marcel sim`. */
function bridgeTo({ random, model }: Tools): object {
  return {
    random,
    fromView: (view: string, sample: number) => model.fromView(JSON.parse(view), sample),
    legal: (state: unknown) => JSON.stringify(model.legal(state)),
    next: (state: unknown, command: string) => model.next(state, JSON.parse(command)),
    view: (state: unknown) => JSON.stringify(model.view(state)),
    status: (state: unknown) => model.status(state),
  };
}

/** How the Workshop starts Pyodide, wherever its files are. `input()` meets the end of input at once. */
export const PYODIDE_OPTIONS = { jsglobals: {}, stdin: () => null, stdout: () => {}, stderr: () => {} };

export function pythonInterpreter(pyodide: PyodideAPI, limits: Limits): Interpreter {
  pyodide.runPython(harnessSource);
  const harness = pyodide.globals.get("Harness")(JSON.stringify(limits), KEPT_PROGRAMS);
  const handle = async (request: object, bridge?: object): Promise<Reply> =>
    JSON.parse(harness.handle(JSON.stringify(request), bridge));
  return {
    call: (program, name, args) => handle({ type: "call", program, name, args }),
    start: (program, tools) => handle({ type: "start", program }, bridgeTo(tools)),
    decide: (program, view, legal) => handle({ type: "decide", program, view, legal }),
  };
}
