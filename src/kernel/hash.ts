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

const HIGH = 0x1b873593;
const LOW = 0x7f4a7c15;

// A hash has two lanes, which share one walk over the data. This is the second result of `walk`.
let low = 0;

function walkList(items: readonly unknown[]): number {
  let one = HIGH;
  let other = LOW;
  for (const item of items) {
    one = mix(Math.imul(one, 31) + walk(item));
    other = mix(Math.imul(other, 31) + low);
  }
  low = mix(other ^ items.length);
  return mix(one ^ items.length);
}

/** Fields are summed and absent ones skipped, so a trip through JSON changes nothing. */
function walkFields(fields: Record<string, unknown>): number {
  let one = HIGH;
  let other = LOW;
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined) continue;
    one = (one + mix(hashText(key, HIGH) + walk(field))) | 0;
    other = (other + mix(hashText(key, LOW) + low)) | 0;
  }
  low = mix(other ^ 0x68e31da4);
  return mix(one ^ 0x68e31da4);
}

/** Stands in for data that never changes, so that it is walked once however often it is hashed. */
export class Hashed {
  readonly high: number;
  readonly low: number;

  constructor(value: unknown) {
    this.high = walk(value);
    this.low = low;
  }
}

function walk(value: unknown): number {
  if (typeof value === "number") {
    const above = (value / 0x100000000) | 0;
    low = mix((value | 0) ^ mix(LOW + above));
    return mix((value | 0) ^ mix(HIGH + above));
  }
  if (typeof value === "string") {
    low = hashText(value, ~LOW);
    return hashText(value, ~HIGH);
  }
  if (typeof value !== "object" || value === null) {
    const bits = value === true ? 0x51ed270b : value === false ? 0x2545f491 : -1;
    low = mix(LOW ^ bits);
    return mix(HIGH ^ bits);
  }
  if (Array.isArray(value)) return walkList(value);
  if (!(value instanceof Hashed)) return walkFields(value as Record<string, unknown>);
  low = value.low;
  return value.high;
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const hex = (bits: number): string =>
  `${BYTES[bits >>> 24]}${BYTES[(bits >>> 16) & 255]}${BYTES[(bits >>> 8) & 255]}${BYTES[bits & 255]}`;

/** A 64-bit fingerprint of plain data with whole numbers. It finds accidents, not forgeries. */
export function hashData(value: unknown): string {
  return hex(walk(value)) + hex(low);
}
