// The thread that holds a server's database. Each message is a port to answer, or null to close.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { serveRows } from "../store/sql/rows-over-port.ts";
import { sentError } from "../store/thread-errors.ts";
import { openRows } from "./open-backend.ts";

const parent = parentPort as MessagePort;
try {
  const rows = await openRows(workerData);
  parent.on("message", (port: MessagePort | null) =>
    port ? serveRows(rows, port) : rows.close().then(() => process.exit()),
  );
  parent.postMessage(null);
} catch (error) {
  parent.postMessage(sentError(error));
}
