import type { Backend, PasswordHasher } from "../play/service/backend.ts";
import { Refused } from "../play/service/refused.ts";
import { openIndexedDbStore } from "./indexed-db.ts";

const ROUNDS = 600_000;

async function derive(password: string, salt: string, iterations: number): Promise<string> {
  if (!crypto.subtle) throw new Refused("unavailable", "play.browser.insecure");
  const bytes = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey("raw", bytes(password.normalize("NFC")), "PBKDF2", false, ["deriveBits"]);
  const recipe = { name: "PBKDF2", hash: "SHA-256", salt: bytes(salt), iterations };
  const bits = new Uint8Array(await crypto.subtle.deriveBits(recipe, key, 256));
  return ["pbkdf2", iterations, salt, btoa(String.fromCharCode(...bits))].join("$");
}

// Browsers have no scrypt. These hashes never leave the device.
const pbkdf2Hasher: PasswordHasher = {
  hash: (password) => derive(password, crypto.getRandomValues(new Uint32Array(4)).join("-"), ROUNDS),
  async verify(password, hash) {
    const [scheme, rounds, salt = ""] = hash.split("$");
    return scheme === "pbkdf2" && (await derive(password, salt, Number(rounds))) === hash;
  },
};

/** The offline app's backend. */
export async function openBrowserBackend(): Promise<Backend> {
  const store = await openIndexedDbStore("wings-of-marcel");
  return { store, hasher: pbkdf2Hasher, hosted: false, registration: true, now: Date.now };
}
