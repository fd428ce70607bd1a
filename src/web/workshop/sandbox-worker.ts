// The worker inside sandbox.html. It can fetch nothing, so the page hands it Python's files.
import type { PyodideAPI } from "pyodide";
import type { Interpreter } from "../../workshop/sandbox/interpreter.ts";
import { javascriptInterpreter } from "../../workshop/sandbox/javascript.ts";
import { LIMITS, type Request } from "../../workshop/sandbox/protocol.ts";
import { PYODIDE_OPTIONS, pythonInterpreter } from "../../workshop/sandbox/python.ts";
import type { PythonFile } from "../../workshop/sandbox/python-files.ts";
import { serve } from "../../workshop/sandbox/serve.ts";

export type PythonFiles = Record<PythonFile, ArrayBuffer>;

/** Pyodide wants an address to find its files at. Nothing is ever asked of it. */
const NOWHERE = "https://python.invalid/";

async function loadPython(files: PythonFiles): Promise<PyodideAPI> {
  const importFile = (name: PythonFile) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  Object.assign(globalThis, {
    // Pyodide refuses a worker in which this works.
    importScripts: undefined,
    fetch: async (address: string | URL) =>
      new Response(files[String(address).slice(NOWHERE.length) as PythonFile], {
        headers: { "content-type": "application/wasm" },
      }),
  });
  const { loadPyodide }: typeof import("pyodide") = await importFile("pyodide.mjs");
  const createPyodideModule = (await importFile("pyodide.asm.mjs")).default;
  return loadPyodide({ ...PYODIDE_OPTIONS, indexURL: NOWHERE, createPyodideModule });
}

async function interpreterFor(python: PythonFiles | null): Promise<Interpreter> {
  return python ? pythonInterpreter(await loadPython(python), LIMITS) : javascriptInterpreter(LIMITS);
}

async function begin({ data, ports: [port] }: MessageEvent<PythonFiles | null>): Promise<void> {
  if (!port) return;
  try {
    const answer = serve(await interpreterFor(data));
    port.onmessage = async ({ data: request }: MessageEvent<Request>) => port.postMessage(await answer(request));
    port.postMessage(null);
  } catch (error) {
    port.postMessage(String(error));
  }
}

addEventListener("message", begin, { once: true });
// A student's code can leave a promise to fail after its call has been answered.
addEventListener("unhandledrejection", (event) => event.preventDefault());
