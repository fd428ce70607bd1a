import type { Land, Stage } from "../../rpg/content.ts";
import { actsOf, isEndless } from "../../rpg/lands.ts";
import { type Checking, checkNamed, idsOf } from "./checking.ts";
import { PACK_LIMITS } from "./limits.ts";
import type { Pack } from "./pack.ts";

/** A place needs open ground around it. A prize, and the finish, need walls and a guard too. */
function cellsNeeded({ enemies, shops, events, wells, aeries, treasures, shrines }: Stage): number {
  return 4 * (enemies + shops + events + wells + aeries) + 8 * (treasures + shrines + 1);
}

function checkLand(checking: Checking, land: Land): void {
  const { findings, at, edition, content } = checking;
  const { id, boss, stages } = land;
  const bosses = { table: "enemies", ids: idsOf(content.enemies.filter(({ phases }) => phases)) };
  for (const key of ["boss", "otherBosses"] as const) checkNamed(checking, land, key, bosses);
  const mayBeEndless = edition.rpg.lands.some((each) => each.id === id && isEndless(each));
  if (!boss && !mayBeEndless) findings.fail(at(land), "files.field.missing", { key: "boss" });
  if (boss && !stages.at(-1)?.boss) findings.fail(at(stages, stages.length - 1), "packs.land.boss-stage");
  for (const stage of stages) {
    const [cells, needed] = [stage.width * stage.height, cellsNeeded(stage)];
    if (needed > cells) findings.fail(at(stage), "packs.land.crowded", { cells, needed });
  }
}

/** The lands of an act stand in for each other, and a short run takes one map from each of three acts. */
function checkActs({ findings, at, content, incomplete }: Checking, lands: Land[]): void {
  if (incomplete.includes("lands")) return;
  const acts = actsOf(content);
  const least = content.run?.stages.length ?? 1;
  if (acts.length < least) findings.fail(at(lands), "packs.land.few-acts", { least });
  for (const land of lands) {
    const act = acts.find((each) => idsOf(each).includes(land.id)) ?? [];
    const most = PACK_LIMITS.landsOfAct;
    if (idsOf(act).indexOf(land.id) === most) findings.fail(at(land, "act"), "packs.land.full-act", { most });
    const other = act.find(({ stages }) => stages.length !== land.stages.length);
    if (other) findings.fail(at(land, "stages"), "packs.land.stages", { other: other.id, count: other.stages.length });
  }
}

/** A land draws on the enemies and events that belong to it, so replacements must not leave one with none. */
function checkDwellers({ findings, at, edition, content }: Checking, pack: Pack, classicHomes: string[]): void {
  const actsIn = (lands: Land[]): string[] => idsOf(lands.filter((land) => !isEndless(land)));
  // A pack's own land borrows enemies if it has none.
  for (const land of [...actsIn(edition.rpg.lands), ...classicHomes]) {
    if (content.enemies.some((enemy) => enemy.land === land && !enemy.phases)) continue;
    findings.fail(at(pack, "enemies"), "files.pack.empty-land", { key: "enemies", land });
  }
  for (const land of actsIn(content.lands)) {
    if (content.events.some((event) => (event.land ?? land) === land && !event.after)) continue;
    findings.fail(at(pack, "events"), "files.pack.empty-land", { key: "events", land });
  }
}

export function checkLands(checking: Checking, pack: Pack): void {
  const { findings, at, edition, content } = checking;
  const homes = new Set(edition.rpg.enemies.flatMap(({ land }) => land ?? []));
  const classicHomes = [...homes].filter((home) => !idsOf(edition.rpg.lands).includes(home));
  for (const table of ["enemies", "events", "stories"] as const) {
    const ids = [...idsOf(content.lands), ...(table === "enemies" ? classicHomes : [])];
    for (const entry of pack[table] ?? []) checkNamed(checking, entry, "land", { table: "lands", ids });
  }
  for (const land of pack.lands ?? []) {
    if (classicHomes.includes(land.id)) findings.fail(at(land, "id"), "files.pack.id-twice", { id: land.id });
    checkLand(checking, land);
  }
  if (pack.lands) checkActs(checking, pack.lands);
  checkDwellers(checking, pack, classicHomes);
}
