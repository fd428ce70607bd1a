import pg from "pg";
import { SIGNAL_BYTES, type Signals } from "../play/service/community/signals.ts";
import { readAddress } from "./postgres-address.ts";

const CHANNEL = "marcel";
const RECONNECT_MS = 1000;
/** Signals are dropped past this many, so that a stalled database can't grow the process. */
const MOST_WAITING = 1000;

/** LISTEN and NOTIFY on a connection of their own, which comes back by itself after a restart. */
export function postgresSignals(url: string): Signals {
  const { config } = readAddress(url);
  // Every listener hears a notification, its sender included.
  const sender = `${crypto.randomUUID()} `;
  const listeners: ((message: string) => void)[] = [];
  let client: pg.Client | null = null;
  let ready = false;
  let sending = false;
  let waiting: string[] = [];
  let retry: NodeJS.Timeout | undefined;

  function connect(): void {
    const own = new pg.Client({ ...config, query_timeout: 30_000 });
    client = own;
    function lose(): void {
      if (client !== own) return;
      client = null;
      ready = false;
      own.end().catch(lose);
      retry = setTimeout(connect, RECONNECT_MS);
    }
    own.on("error", lose).on("end", lose);
    own.on("notification", ({ payload = sender }) => {
      if (!payload.startsWith(sender)) for (const listener of listeners) listener(payload.slice(sender.length));
    });
    own
      .connect()
      .then(() => own.query(`listen ${CHANNEL}`))
      .then(() => {
        ready = client === own;
        return flush();
      })
      .catch(lose);
  }

  async function flush(): Promise<void> {
    if (sending) return;
    sending = true;
    while (ready && waiting.length > 0) {
      const batch = waiting;
      waiting = [];
      const notify = `select pg_notify('${CHANNEL}', message) from unnest($1::text[]) as message`;
      const own = client;
      await own?.query(notify, [batch]).catch(() => own.connection.stream.destroy());
    }
    sending = false;
  }

  connect();
  return {
    publish(message) {
      if (waiting.length >= MOST_WAITING || Buffer.byteLength(message) > SIGNAL_BYTES) return;
      waiting.push(sender + message);
      void flush();
    },
    onSignal: (listener) => void listeners.push(listener),
    async close() {
      const last = client;
      client = null;
      ready = false;
      clearTimeout(retry);
      await last?.end().catch(() => null);
    },
  };
}
