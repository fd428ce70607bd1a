import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { PYTHON_FILES, PYTHON_FOLDER } from "../src/workshop/sandbox/python-files.ts";

/** Puts Pyodide's files in the build as they are, for the Workshop in the browser and for `marcel learn check`. */
export function pythonFiles(): Plugin {
  return {
    name: "python-files",
    generateBundle() {
      for (const name of PYTHON_FILES) {
        const source = readFileSync(new URL(`../node_modules/pyodide/${name}`, import.meta.url));
        this.emitFile({ type: "asset", fileName: `${PYTHON_FOLDER}/${name}`, source });
      }
    },
  };
}
