import type { MessagePort } from "node:worker_threads";
import { checkedOnTheWayIn } from "../play/service/schemas/records.ts";
import type { DamagedRow } from "../play/service/store.ts";
import { type RecordStore, recordStore } from "../store/sql/record-store.ts";
import { rowsOverPort } from "../store/sql/rows-over-port.ts";
import { type DatabasePlace, openRows } from "./open-backend.ts";

/** The store of a server's thread, given a port to the database's. */
export function storeOverPort(
  port: MessagePort,
  place: DatabasePlace,
  onDamage?: (row: DamagedRow) => void,
): RecordStore {
  const rows = rowsOverPort(port, async (read) => {
    const own = await openRows(place);
    return own.frozen(read).finally(own.close);
  });
  const store = recordStore(rows, { onDamage, writesInPieces: true });
  const commit = checkedOnTheWayIn(store.commit);
  return { ...store, commit, limitedTo: (limit) => ({ ...store.limitedTo(limit), commit }) };
}
