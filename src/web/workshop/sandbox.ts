import { useEffect, useState } from "preact/hooks";
import { Refused } from "../../play/service/refused.ts";
import type { CodeLanguage } from "../../workshop/ids.ts";
import type { Reply } from "../../workshop/sandbox/protocol.ts";
import { PYTHON_BYTES, PYTHON_FILES, PYTHON_FOLDER } from "../../workshop/sandbox/python-files.ts";
import { type Channel, Runner } from "../../workshop/sandbox/runner.ts";
import { useApp } from "../shell/app.ts";
import workerAddress from "./sandbox-worker.ts?worker&url";

/** The worker stops an endless loop by itself after a second. This is for what it can't. */
const PATIENCE_MS = 1400;
const STARTING_MS = 120_000;

/** From 0 to 1 while Python's files come, 1 while it starts, and null at any other time. */
let pythonProgress: number | null = null;
const progressEvents = new EventTarget();

function setProgress(share: number | null): void {
  pythonProgress = share;
  progressEvents.dispatchEvent(new Event("change"));
}

export function usePythonProgress(): number | null {
  const [progress, setShown] = useState(pythonProgress);
  useEffect(() => {
    const show = (): void => setShown(pythonProgress);
    show();
    progressEvents.addEventListener("change", show);
    return () => progressEvents.removeEventListener("change", show);
  }, []);
  return progress;
}

async function download(address: string, onBytes: (count: number) => void = () => {}): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

async function downloadPython(): Promise<Record<string, ArrayBuffer>> {
  let bytes = 0;
  const count = (more: number): void => {
    bytes += more;
    if (pythonProgress !== null) setProgress(Math.min(0.99, bytes / PYTHON_BYTES));
  };
  setProgress(0);
  const files = await Promise.all(
    PYTHON_FILES.map(async (name) => [name, await download(`${PYTHON_FOLDER}/${name}`, count)]),
  );
  setProgress(1);
  return Object.fromEntries(files);
}

const nextMessage = <Data>(port: MessagePort): Promise<Data> =>
  new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });

/** Removing the frame ends its worker, whatever that is doing. */
async function openSandbox(language: CodeLanguage): Promise<Channel> {
  const frame = Object.assign(document.createElement("iframe"), { src: "sandbox.html", hidden: true });
  const close = (): void => frame.remove();
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  try {
    const [script, setup] = await Promise.all([
      download(workerAddress),
      language === "python" ? downloadPython() : null,
      loaded,
    ]);
    const { port1: port, port2 } = new MessageChannel();
    const inner = frame.contentWindow?.[0];
    if (!inner) throw new Error("sandbox.html did not load");
    inner.postMessage({ script, setup }, "*", [port2]);
    const tooSlow = new Promise<string>((resolve) => setTimeout(resolve, STARTING_MS, "No answer"));
    const failure = await Promise.race([nextMessage<string | null>(port), tooSlow]);
    if (failure !== null) throw new Error(failure);
    return {
      close,
      ask(request) {
        port.postMessage(request);
        return nextMessage<Reply>(port);
      },
    };
  } catch (error) {
    close();
    throw new Refused("unavailable", "workshop.not-loaded", { reason: (error as Error).message });
  } finally {
    if (language === "python") setProgress(null);
  }
}

let owner: string | undefined;
const runners: Record<CodeLanguage, Runner> = {
  javascript: new Runner(() => openSandbox("javascript"), PATIENCE_MS),
  python: new Runner(() => openSandbox("python"), PATIENCE_MS),
};

/** Workers outlive the page, since Python takes seconds to start, but never pass from one account to the next. */
export function useRunner(language: CodeLanguage): Runner {
  const accountId = useApp().profile?.id;
  if (accountId !== owner) for (const runner of Object.values(runners)) runner.close();
  owner = accountId;
  return runners[language];
}
