import type { MessagePort } from "node:worker_threads";
import { receivedError, type SentError, sentError } from "../thread-errors.ts";
import type { RowStore } from "./rows.ts";

// A server's database lives in a thread of its own, since SQLite waits for the disk and for locks without yielding.

type Name = "select" | "list" | "write";
type Question = [id: number, name: Name, args: unknown[]];
type Answer = [id: number, result: unknown, error?: SentError];

/** Sends all that one turn of the event loop has to say as one message, since waking a thread costs more than a read. */
function batching<Item>(port: MessagePort): (item: Item) => void {
  const batch: Item[] = [];
  const send = (): void => port.postMessage(batch.splice(0));
  return (item) => {
    if (batch.push(item) === 1) setImmediate(send);
  };
}

/** Answers whoever holds the other end of the port. */
export function serveRows(rows: RowStore, port: MessagePort): void {
  const answer = batching<Answer>(port);
  port.on("message", (questions: Question[]) => {
    for (const [id, name, args] of questions) {
      (rows[name] as (...args: unknown[]) => Promise<unknown>)(...args).then(
        (result) => answer([id, result]),
        (error) => answer([id, null, sentError(error)]),
      );
    }
  });
}

/** `frozen` takes a function, which no port can carry, so it comes from a connection of the caller's own. */
export function rowsOverPort(port: MessagePort, frozen: RowStore["frozen"]): RowStore {
  const waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  let lastId = 0;
  const send = batching<Question>(port);
  port.on("message", (answers: Answer[]) => {
    for (const [id, result, error] of answers) {
      if (error) waiting.get(id)?.reject(receivedError(error));
      else waiting.get(id)?.resolve(result as never);
      waiting.delete(id);
    }
  });

  const ask = (name: Name, args: unknown[]): Promise<never> =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      send([lastId, name, args]);
    });

  return {
    select: (...args) => ask("select", args),
    list: (...args) => ask("list", args),
    write: (commits) => ask("write", [commits.map((commit) => [...commit])]),
    frozen,
    close: async () => port.close(),
  };
}
