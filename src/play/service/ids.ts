// No 0, 1, l or o, so that a seed can be read aloud or copied from a board.
const LETTERS = "23456789abcdefghijkmnpqrstuvwxyz";

function randomText(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => LETTERS[byte % 32]).join("");
}

export const newId = (): string => randomText(24);

export const newSeed = (): string => randomText(12);
