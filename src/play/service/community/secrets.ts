import { newId } from "../ids.ts";
import { add, retrying, type Store } from "../store.ts";

export const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** One of this database's secrets, which is drawn when it is first needed. */
export function secretFor(store: Store, id: string): Promise<string> {
  return retrying(async () => {
    const known = await store.get("secret", id);
    if (known) return known.value;
    const value = newId() + newId();
    await store.commit([add("secret", { id, value })]);
    return value;
  });
}
