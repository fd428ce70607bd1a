import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "../../src/cli/package-root.ts";
import { marcel as run, tempDir } from "../support/marcel.ts";

/** A folder that goes when the test file ends, and the built command run inside it. */
export function workshop() {
  const folder = tempDir();
  const marcel = (...args: string[]) => run(args, { cwd: folder, dataDir: join(folder, "data") });

  async function sim(...args: string[]) {
    const result = await marcel("sim", ...args, "--json");
    return { ...result, json: JSON.parse(result.stdout) };
  }

  function file(name: string, content: string | Uint8Array): string {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return name;
  }

  const read = (name: string) => readFileSync(join(folder, name), "utf8");

  return { folder, marcel, sim, file, read };
}

/** The examples of a docs page, by their language. */
export const blocksOf = (page: string, language: string) =>
  [...readFileSync(packagePath("docs", page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]!);
