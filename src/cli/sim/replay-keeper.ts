import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { SimPlan } from "../../bots/plan.ts";
import type { Status } from "../../kernel/game.ts";
import { REPLAY_EXTENSION } from "../../replay/format.ts";
import { makeFolder, writeTo } from "../files/write.ts";
import type { BotSource, Job } from "./job.ts";
import type { SimOptions } from "./options.ts";

/** Sends each replay where `--record`, `--record-losses` and `--watch` want it. */
export class ReplayKeeper {
  readonly wanted: Job["replays"];
  /** For each folder, how many replays it was given, and the names of an earlier run's that are still there. */
  readonly #folders = new Map<string, { count: number; replaced: number; older: Set<string> }>();
  readonly #toWatch: { order: number; file: Uint8Array }[] = [];
  readonly #options: SimOptions;
  readonly #plan: SimPlan;
  readonly #sources: readonly BotSource[];

  constructor(options: SimOptions, plan: SimPlan, sources: readonly BotSource[]) {
    const { record, recordLosses, watch } = options;
    this.#options = options;
    this.#plan = plan;
    this.#sources = sources;
    this.wanted = record !== undefined || watch ? "all" : recordLosses === undefined ? "none" : "lost";
    for (const folder of [record, recordLosses]) {
      if (folder === undefined) continue;
      makeFolder(folder);
      const older = new Set(readdirSync(folder).filter((name) => name.endsWith(REPLAY_EXTENSION)));
      this.#folders.set(folder, { count: 0, replaced: 0, older });
    }
  }

  /** Gives the path that it was written to, if any. A game in which the bot failed counts as lost. */
  keep(bot: number, index: number, status: Status, file: Uint8Array): string | undefined {
    const { record, watch } = this.#options;
    if (watch) this.#toWatch.push({ order: bot * this.#plan.games + index, file });
    let path: string | undefined;
    for (const [folder, tally] of this.#folders) {
      if (folder !== record && status !== "lost") continue;
      const name = this.#nameOf(bot, index);
      path = join(folder, name);
      writeTo(path, file);
      tally.count++;
      if (tally.older.delete(name)) tally.replaced++;
    }
    return path;
  }

  /** How many replays each folder was given, and how many of an earlier run's were replaced or are still there. */
  get counts(): { path: string; count: number; replaced: number; older: number }[] {
    return [...this.#folders].map(([path, tally]) => ({ path, ...tally, older: tally.older.size }));
  }

  get toWatch(): Uint8Array[] {
    return this.#toWatch.toSorted((one, other) => one.order - other.order).map(({ file }) => file);
  }

  /** Such as "classic-skilled-07.replay", or "classic-2-my-bot-07.replay" for the second of several bots. */
  #nameOf(bot: number, index: number): string {
    const { mode, games } = this.#plan;
    const name = basename(this.#sources[bot]?.name ?? "").replace(/\.\w+$/, "");
    const word = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 40);
    const number = String(index).padStart(String(games - 1).length, "0");
    return `${mode}-${this.#sources.length > 1 ? `${bot + 1}-` : ""}${word}-${number}${REPLAY_EXTENSION}`;
  }
}
