// Writes the golden replays and the seed catalogue again: npx tsx tests/replay/regenerate.ts
import { GOLDEN, regenerateGolden } from "./golden.ts";

const changed = await regenerateGolden(GOLDEN);
if (changed.length > 0) {
  console.error(`${changed.length} outcomes changed while the rules version did not, such as:`);
  for (const game of changed.slice(0, 10)) console.error(`  ${game}`);
  console.error(
    "Nothing was written. Raise RULES_VERSION in src/rpg/game.ts or src/wings/game.ts, and run this again.",
  );
  process.exitCode = 1;
} else console.log(`Wrote ${GOLDEN}`);
