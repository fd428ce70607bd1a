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

/** A fingerprint is two 32-bit hashes of the same data, one with each of these salts. */
const HIGH = 0x1b873593;
const LOW = 0x7f4a7c15;

function hashList(items: readonly unknown[], salt: number): number {
  let bits = salt;
  for (const item of items) bits = mix(Math.imul(bits, 31) + hashValue(item, salt));
  return mix(bits ^ items.length);
}

/** Fields are summed and absent ones skipped, so a trip through JSON changes nothing. */
function hashFields(fields: Record<string, unknown>, salt: number): number {
  let bits = salt;
  for (const key in fields) {
    const field = fields[key];
    if (field !== undefined) bits = (bits + mix(hashText(key, salt) + hashValue(field, salt))) | 0;
  }
  return mix(bits ^ 0x68e31da4);
}

/** Stands in for data that never changes, so that it is read once however often it is hashed. */
export class Hashed {
  readonly high: number;
  readonly low: number;

  constructor(value: unknown) {
    this.high = hashValue(value, HIGH);
    this.low = hashValue(value, LOW);
  }
}

function hashValue(value: unknown, salt: number): number {
  if (typeof value === "number") return mix((value | 0) ^ mix(salt + ((value / 0x100000000) | 0)));
  if (typeof value === "string") return hashText(value, ~salt);
  if (typeof value !== "object" || value === null) {
    return mix(salt ^ (value === true ? 0x51ed270b : value === false ? 0x2545f491 : -1));
  }
  if (Array.isArray(value)) return hashList(value, salt);
  if (value instanceof Hashed) return salt === HIGH ? value.high : value.low;
  return hashFields(value as Record<string, unknown>, salt);
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const hex = (bits: number): string =>
  `${BYTES[bits >>> 24]}${BYTES[(bits >>> 16) & 255]}${BYTES[(bits >>> 8) & 255]}${BYTES[bits & 255]}`;

/** A 64-bit fingerprint of plain data with whole numbers. It finds accidents, not forgeries. */
export function hashData(value: unknown): string {
  return hex(hashValue(value, HIGH)) + hex(hashValue(value, LOW));
}
