// Node's module hooks for a user's bot. They run in a thread of their own.
import { readFile } from "node:fs/promises";
import type { LoadHook, ResolveHook } from "node:module";
import { basename } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { packagePath } from "./package-root.ts";

const LIBRARY = new Map([
  ["wings-of-marcel", "index.js"],
  ["wings-of-marcel/rules", "rules.js"],
]);

/** A bot's own copy of the library comes first. With none, it gets the one that is running it. */
export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  try {
    return await nextResolve(specifier, context);
  } catch (error) {
    const file = LIBRARY.get(specifier);
    if (file) return { url: pathToFileURL(packagePath("dist", file)).href, shortCircuit: true };
    // TypeScript names its own files by what they would compile to.
    if (!/^\..*\.m?js$/.test(specifier) || !/\.m?ts$/.test(context.parentURL ?? "")) throw error;
    return nextResolve(specifier.replace(/js$/, "ts"), context);
  }
};

/** Types are taken out, and not checked. Every line keeps its number. */
export const load: LoadHook = async (url, context, nextLoad) => {
  if (!/^file:.*\.m?ts$/i.test(url)) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const [{ transform }, typed] = await Promise.all([import("sucrase"), readFile(path, "utf8")]);
  try {
    const { code } = transform(typed, { transforms: ["typescript"], disableESTransforms: true });
    return { format: "module", source: code, shortCircuit: true };
  } catch (error) {
    const line = (await import("./sim/syntax-error.ts")).lineOfSyntaxError(typed, true);
    // What it says it expected may be for the wrong place.
    const fault = (error as Error).message.replace(/(, expected .*)? \(\d+:\d+\)$/, "");
    throw new SyntaxError(`${fault} (${basename(path)}:${line})`);
  }
};
