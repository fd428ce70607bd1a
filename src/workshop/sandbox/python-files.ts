import pyodide from "pyodide/package.json" with { type: "json" };

/** Under dist/web. The version is in the name, since whatever is in assets/ is cached for good. */
export const PYTHON_FOLDER = `assets/python-${pyodide.version}`;

export const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
] as const;
export type PythonFile = (typeof PYTHON_FILES)[number];

/** About their size together, for a progress bar. A compressed response does not tell its own. */
export const PYTHON_BYTES = 13_500_000;
