import type { PasswordHasher } from "../../play/service/backend.ts";
import { newId } from "../../play/service/ids.ts";

// The file holds its passwords as plain text, and they go nowhere else. In place of a hash, a record has a token that
// stands for a password in memory.

export const fileToken = (accountId: string): string => `file:${accountId}`;

/** Whether a token stands for a password that the file has yet to be given. */
export const isNewToken = (token: string | null): boolean => token?.startsWith("new:") ?? false;

export function tokenHasher(passwords: Map<string, string>): PasswordHasher {
  return {
    async hash(password) {
      const token = `new:${newId()}`;
      passwords.set(token, password);
      return token;
    },
    verify: async (password, token) => passwords.get(token)?.normalize() === password.normalize(),
  };
}
