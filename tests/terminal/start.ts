import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { tempDir } from "../support/marcel.ts";
import { Player, type PlayerOptions } from "./player.ts";

/** A player whose game is closed when the test ends. */
export function start(args: string[] = [], options: PlayerOptions = {}): Player {
  const player = new Player(args, options);
  onTestFinished(() => player.close());
  return player;
}

/** A guest on the first cell of this Classic map. */
export async function onMap(rows: string[], options: PlayerOptions = {}, flags: string[] = []): Promise<Player> {
  const file = join(tempDir(), "map.txt");
  writeFileSync(file, rows.join("\n"));
  const player = start(["play", "--guest", "--seed", "1", "--map", file, ...flags], options);
  await player.sees("menu.action.menu");
  return player;
}
