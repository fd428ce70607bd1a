import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Refused } from "../../play/service/refused.ts";
import { diskTrouble } from "../../store/disk.ts";
import { packagePath } from "../package-root.ts";
import type { Run } from "../usage/spec.ts";

export const run: Run<object> = async ({ text, print }, _options, [file = "pack.json"]) => {
  const schema = JSON.stringify(pathToFileURL(packagePath("schema", "pack.schema.json")).href);
  const starter = readFileSync(packagePath("schema", "starter-pack.json"), "utf8").replace(
    '"pack.schema.json"',
    () => schema,
  );
  try {
    writeFileSync(file, starter, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST")
      throw new Refused("conflict", "files.pack.exists", { file });
    throw diskTrouble(error, file, "write");
  }
  print(text.say("files.pack.written", { file }));
  print(`  marcel check ${file}\n  marcel play --mode campaign --guest --pack ${file}`);
  return 0;
};
