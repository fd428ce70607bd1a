/** Spreads every bit of a 32-bit number over all the others. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A 32-bit hash of a text. Different salts give unrelated hashes. */
export function hashText(text: string, salt: number): number {
  let bits = mix(salt ^ text.length);
  for (let at = 0; at < text.length; at++) {
    bits = Math.imul(bits ^ text.charCodeAt(at), 0x9e3779b1);
    bits ^= bits >>> 15;
  }
  return mix(bits);
}

function hashLane(value: unknown, salt: number): number {
  if (typeof value === "number") return mix((value | 0) ^ mix(salt + ((value / 0x100000000) | 0)));
  if (typeof value === "string") return hashText(value, ~salt);
  if (typeof value === "boolean") return mix(salt ^ (value ? 0x51ed270b : 0x2545f491));
  if (value === null || typeof value !== "object") return mix(~salt);
  let bits = salt;
  if (Array.isArray(value)) {
    for (const item of value) bits = mix(Math.imul(bits, 31) + hashLane(item, salt));
    return mix(bits ^ value.length);
  }
  // Fields are summed and absent ones skipped, so a trip through JSON changes nothing.
  const fields = value as Record<string, unknown>;
  for (const key in fields) {
    const field = fields[key];
    if (field !== undefined) bits = (bits + mix(hashText(key, salt) + hashLane(field, salt))) | 0;
  }
  return mix(bits ^ 0x68e31da4);
}

const hex = (bits: number): string => (bits >>> 0).toString(16).padStart(8, "0");

/** A 64-bit fingerprint of plain data with whole numbers. It finds accidents, not forgeries. */
export function hashData(value: unknown): string {
  return hex(hashLane(value, 0x1b873593)) + hex(hashLane(value, 0x7f4a7c15));
}
