const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const waiting = new Set<() => void>();

/** The latest first, so that a program ends before its folder goes. */
function cleanUpAll(): void {
  for (const cleanUp of [...waiting].reverse()) cleanUp();
}

function interrupt(signal: NodeJS.Signals): void {
  cleanUpAll();
  process.kill(process.pid, signal);
}

function listen(how: "on" | "off"): void {
  process[how]("exit", cleanUpAll);
  for (const signal of SIGNALS) process[how](signal, interrupt);
}

/** Gives a function that runs `work` once. If nobody has called it, it runs when this process exits or is interrupted. */
export function cleanUpLater(work: () => void): () => void {
  function cleanUp(): void {
    if (!waiting.delete(cleanUp)) return;
    if (waiting.size === 0) listen("off");
    work();
  }
  if (waiting.size === 0) listen("on");
  waiting.add(cleanUp);
  return cleanUp;
}
