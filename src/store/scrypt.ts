import type { PasswordHasher } from "../play/service/backend.ts";

const COST = { N: 2 ** 15, r: 8, p: 3 };
const HASH = /^scrypt\$(\d+)\$(\d+)\$(\d{1,2})\$([\w-]+)\$([\w-]{43})$/;

/** Far above any advised cost. A hash that asks for more is damaged. */
const MOST_MEMORY = 2 ** 31;

/** As OpenSSL counts it. */
const memoryFor = ({ N, r, p }: typeof COST): number => 128 * r * (N + p + 2);

async function derive(password: string, salt: Uint8Array, cost: typeof COST): Promise<Buffer> {
  // Loaded here, since the first prompt comes before any password.
  const { scrypt } = await import("node:crypto");
  return new Promise((resolve, reject) => {
    // One password can be typed in several Unicode forms.
    scrypt(
      password.normalize("NFC"),
      salt,
      32,
      { ...cost, maxmem: Math.min(memoryFor(cost), MOST_MEMORY) },
      (error, key) => (error ? reject(error) : resolve(key)),
    );
  });
}

/** Each hash names its own cost, so that the cost can rise without locking anyone out. */
export const scryptHasher: PasswordHasher = {
  async hash(password) {
    const salt = Buffer.from(crypto.getRandomValues(new Uint8Array(16)));
    const key = await derive(password, salt, COST);
    return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64url"), key.toString("base64url")].join("$");
  },
  async verify(password, hash) {
    const [, N, r, p, salt, key] = HASH.exec(hash) ?? [];
    if (!salt || !key) return false;
    const cost = { N: Number(N), r: Number(r), p: Number(p) };
    const derived = await derive(password, Buffer.from(salt, "base64url"), cost).catch(() => null);
    const { timingSafeEqual } = await import("node:crypto");
    return derived !== null && timingSafeEqual(derived, Buffer.from(key, "base64url"));
  },
};
