import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

let root = dirname(fileURLToPath(import.meta.url));
// This file runs from dist/ when built, and from src/cli/ under the tests.
while (!existsSync(join(root, "locales")) && root !== dirname(root)) root = dirname(root);

/** The path of a file that ships with the game. */
export const packagePath = (...parts: string[]): string => join(root, ...parts);
