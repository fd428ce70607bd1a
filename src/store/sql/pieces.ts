import { TooHeavy } from "../../play/service/heavy.ts";
import { newId } from "../../play/service/ids.ts";
import { Conflict } from "../../play/service/store.ts";
import type { TableName } from "../../play/service/tables.ts";
import type { ReadRow, Row, RowChange, RowReader } from "./rows.ts";

// SQLite has one writer at a time, and 20 MB keep it for a tenth of a second. So a server writes large records ahead,
// a piece in each transaction, and the commit itself stores only a pointer: "@", the size, a space and a key.

/** Their records are never changed once they are written. */
const IN_PIECES: readonly TableName[] = ["pack", "replay"];
const PIECE = 1 << 20;
/** A shorter record stays in its row. */
const SHORTEST = 16 << 10;
const POINTER = /^@(\d+) (\w+)$/;
const LONGEST_POINTER = 50;

const ownerOf = (table: TableName, id: unknown): string => `${table} ${id}`;
/** It names its owner, for the sweep, which sees only ids. */
const pieceId = (key: string, position: number, owner: string): string => `${key}-${position} ${owner}`;
const bytesOf = ({ data }: ReadRow): Buffer => (typeof data === "string" ? Buffer.from(data) : Buffer.from(data));

function pointerIn(row: ReadRow | undefined): { bytes: number; key: string } | null {
  const isShort = row && (typeof row.data === "string" ? row.data.length : row.data.byteLength) <= LONGEST_POINTER;
  const [, bytes, key] = (isShort && POINTER.exec(bytesOf(row).toString())) || [];
  return key ? { bytes: Number(bytes), key } : null;
}

/** Gives each row its whole text. With a piece missing, it reads as damaged. */
export function joiningPieces(rows: RowReader): RowReader {
  async function joined(key: string, owner: string): Promise<ArrayBuffer> {
    const pieces: Buffer[] = [];
    for (;;) {
      const [piece] = await rows.select("piece", { where: { id: pieceId(key, pieces.length, owner) } });
      if (!piece) return new Uint8Array(Buffer.concat(pieces)).buffer;
      pieces.push(bytesOf(piece));
    }
  }

  return {
    async select(table, query, limit) {
      const found = await rows.select(table, query, limit);
      for (const row of IN_PIECES.includes(table) ? found : []) {
        const pointer = pointerIn(row);
        if (pointer && limit && pointer.bytes > limit.rowBytes) throw new TooHeavy();
        if (pointer) row.data = await joined(pointer.key, ownerOf(table, row.id));
      }
      return found;
    },
    async list(table, query) {
      const found = await rows.list(table, query);
      for (const row of IN_PIECES.includes(table) ? found : []) {
        if (row.bytes > LONGEST_POINTER) continue;
        row.bytes = pointerIn((await rows.select(table, { where: { id: row.id } }))[0])?.bytes ?? row.bytes;
      }
      return found;
    },
  };
}

/** The removals of the pieces of those records that some changes remove. */
export async function pieceRemovals(rows: RowReader, changes: RowChange[]): Promise<RowChange[]> {
  const removals: RowChange[] = [];
  for (const change of changes) {
    if (change.type !== "remove" || !IN_PIECES.includes(change.table)) continue;
    const pieces = await rows.list("piece", { where: { owner: ownerOf(change.table, change.id) } as never });
    removals.push(...pieces.map(({ id }) => ({ type: "remove" as const, table: "piece" as const, id })));
  }
  return removals;
}

export const touchesPieces = (changes: RowChange[]): boolean => changes.some(({ table }) => IN_PIECES.includes(table));

function* piecesOf(table: TableName, { id, accountId = "", data }: Row, key: string): Generator<Row> {
  const text = String(data);
  for (let from = 0, count = 0; from < text.length; count++) {
    // A cut must not fall inside a character.
    const to = from + PIECE + Number((text.codePointAt(from + PIECE - 1) ?? 0) > 0xffff);
    const owner = ownerOf(table, id);
    yield {
      id: pieceId(key, count, owner),
      revision: 1,
      accountId,
      owner,
      writtenAt: Date.now(),
      data: text.slice(from, to),
    };
    from = to;
  }
}

/** Makes a commit, with its large records written ahead if it is over a piece in all. */
export async function commitInPieces(
  commit: (changes: RowChange[]) => Promise<void>,
  changes: RowChange[],
): Promise<void> {
  const large = changes.flatMap((change) =>
    change.type === "put" && IN_PIECES.includes(change.table) && String(change.row.data).length > SHORTEST
      ? change
      : [],
  );
  if (large.reduce((length, { row }) => length + String(row.data).length, 0) <= PIECE) return commit(changes);
  const undo: RowChange[] = [];
  try {
    for (const { table, row } of large) {
      const key = newId();
      for (const piece of piecesOf(table, row, key)) {
        undo.push({ type: "remove", table: "piece", id: String(piece.id) });
        await commit([{ type: "put", table: "piece", row: piece }]);
      }
      row.data = `@${Buffer.byteLength(String(row.data))} ${key}`;
    }
    await commit(changes);
  } catch (error) {
    // After any other failure the commit may have been made all the same. The server's sweep then decides.
    if (error instanceof Conflict) await commit(undo);
    throw error;
  }
}
