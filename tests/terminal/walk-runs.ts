import { nameOf } from "../../src/text/rpg/names.ts";
import { stageWonRun } from "../runs/playing.ts";
import { keysOf, YES } from "./player.ts";
import type { Walk } from "./walk.ts";

/** From the title, for someone who is signed in: the end of a run, the next one, and the collection. */
export async function runs(walk: Walk): Promise<void> {
  const { player } = walk;
  const { text } = player;
  const { map, command } = await stageWonRun(await player.backend(), await walk.accountId());
  await walk.openEntry("run-start", "run", "runs.continue");
  await walk.open("", "runs.continue", "menu.action.explore");
  await player.turn(keysOf(map.view, command));
  await player.sees("terminal.hint.continue");
  while (!player.shows(text.say("runs.step.opened"))) await walk.back();
  await walk.at("run-feats", [], "runs.step.opened");
  await walk.at("run-won", ["Enter"], "runs.other");
  await walk.open("run-more", "runs.more", "runs.share.picture");
  await walk.open("run-text", "runs.share.summary", "terminal.hint.continue");
  await walk.back();
  await walk.open("run-classes", "runs.other", "runs.weekly");
  await walk.open("weekly", "runs.weekly", "runs.weekly.board");
  await walk.back();
  await player.pickLabel(nameOf(text, "class", "rogue"));
  await walk.at("ladder", [], "runs.ladder");
  await walk.at("", ["Enter"], "terminal.hint.continue");
  await walk.at("", ["Enter"], "menu.action.explore");
  await walk.at("", ["q"], "runs.rules");
  await walk.open("run-rules", "runs.rules", "terminal.hint.continue");
  await walk.back();
  await walk.at("", ["q"], "menu.surrender");
  await walk.open("", "menu.surrender", "runs.surrender.confirm");
  await walk.at("run-lost", YES, "runs.other");
  await player.pick("terminal.summary.leave");
  await walk.openEntry("collection", "collection", "runs.records");
  for (const [key, section] of Object.entries({ 1: "feats", 3: "relic", 5: "bird" })) {
    await walk.at(`collection-${section}`, [key], "runs.collection.section", { section });
    await walk.back();
  }
  await walk.open("records", "runs.records", "terminal.hint.continue");
  await walk.back(3);
}
