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
  /** How many files each folder was given. */
  readonly written = new Map<string, number>();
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
      this.written.set(folder, 0);
    }
  }

  /** Gives the path that it was written to, if any. A game in which the bot failed counts as lost. */
  keep(bot: number, index: number, status: Status, file: Uint8Array): string | undefined {
    const { record, recordLosses, watch } = this.#options;
    if (watch) this.#toWatch.push({ order: bot * this.#plan.games + index, file });
    let path: string | undefined;
    for (const folder of new Set([record, status === "lost" ? recordLosses : undefined])) {
      if (folder === undefined) continue;
      path = join(folder, this.#nameOf(bot, index));
      writeTo(path, file);
      this.written.set(folder, (this.written.get(folder) ?? 0) + 1);
    }
    return path;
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
