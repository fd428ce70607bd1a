import { writeFileSync } from "node:fs";
import { join } from "node:path";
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
    writeFileSync(join(folder, name), content);
    return name;
  }

  return { folder, marcel, sim, file };
}
