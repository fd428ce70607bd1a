// Freezes the newest edition for a release: npx tsx tests/replay/freeze.ts
import { existsSync } from "node:fs";
import { NEWEST_EDITION } from "../../src/editions/editions.ts";
import { freezeNewest, goldenFolder } from "./golden.ts";

const folder = goldenFolder(NEWEST_EDITION);
if (existsSync(folder)) {
  console.error(
    `Edition ${NEWEST_EDITION} is frozen already. To change how it plays, start another: see docs/editions.md.`,
  );
  process.exitCode = 1;
} else {
  await freezeNewest(folder);
  console.log(`Wrote ${folder}`);
}
