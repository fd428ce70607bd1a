// The thread in which `marcel learn check` runs a student's code.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import type { CodeLanguage } from "../workshop/ids.ts";
import type { Interpreter } from "../workshop/sandbox/interpreter.ts";
import { javascriptInterpreter } from "../workshop/sandbox/javascript.ts";
import { LIMITS, type Request } from "../workshop/sandbox/protocol.ts";
import { PYODIDE_OPTIONS, pythonInterpreter } from "../workshop/sandbox/python.ts";
import { serve } from "../workshop/sandbox/serve.ts";

export interface WorkerSetup {
  language: CodeLanguage;
  pythonFolder: string;
  milliseconds: number;
}

async function interpreterFor({ language, pythonFolder, milliseconds }: WorkerSetup): Promise<Interpreter> {
  const limits = { ...LIMITS, milliseconds };
  if (language === "javascript") return javascriptInterpreter(limits);
  const { loadPyodide }: typeof import("pyodide") = await import(pathToFileURL(join(pythonFolder, "pyodide.mjs")).href);
  return pythonInterpreter(await loadPyodide({ ...PYODIDE_OPTIONS, indexURL: pythonFolder }), limits);
}

const answer = serve(await interpreterFor(workerData));
// A student's code can leave a promise to fail after its call has been answered.
process.on("unhandledRejection", () => {});
parentPort?.on("message", async (request: Request) => parentPort?.postMessage(await answer(request)));
parentPort?.postMessage("ready");
