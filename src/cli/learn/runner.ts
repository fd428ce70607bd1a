import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CodeLanguage } from "../../workshop/ids.ts";
import { PYTHON_FOLDER } from "../../workshop/sandbox/python-files.ts";
import { type Channel, Runner } from "../../workshop/sandbox/runner.ts";
import { packagePath } from "../package-root.ts";
import type { WorkerSetup } from "../workshop-worker.ts";

// Longer than in the browser, so that a grade does not depend on how busy the teacher's machine is.
const LOOP_MS = 1500;
const PATIENCE_MS = 6000;
const MEMORY = { maxOldGenerationSizeMb: 512 };

async function openThread(language: CodeLanguage): Promise<Channel> {
  const workerData: WorkerSetup = {
    language,
    pythonFolder: packagePath("dist", "web", PYTHON_FOLDER),
    milliseconds: LOOP_MS,
  };
  // What the code writes past `console` is dropped, or it would spoil the JSON output.
  const options = { workerData, resourceLimits: MEMORY, stdout: true, stderr: true };
  const worker = new Worker(packagePath("dist", "workshop-worker.js"), options);
  worker.stdout.resume();
  worker.stderr.resume();
  await once(worker, "message");
  // Between requests an error has nobody to tell. The next request then times out, and gets a new thread.
  worker.on("error", () => {});
  return {
    async ask(request) {
      worker.postMessage(request);
      return (await once(worker, "message"))[0];
    },
    close: () => void worker.terminate(),
  };
}

/** Runs code in a thread that can be stopped. The code has the rights of whoever runs `marcel`. */
export const threadRunner = (language: CodeLanguage): Runner => new Runner(() => openThread(language), PATIENCE_MS);
