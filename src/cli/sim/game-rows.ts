import { appendFileSync } from "node:fs";
import { heroOf, mazeOf, type SimPlan, seedOf } from "../../bots/plan.ts";
import { csvOf } from "../../text/hosting/csv.ts";
import { writeTo, writing } from "../files/write.ts";
import type { GameRow } from "./job.ts";

/** Scripts read these, so they are the same in every language. */
const COLUMNS = ["bot", "game", "seed", "maze", "class", "level", "status", "score", "steps", "cause"];

type Outcome = [status: string, score: number | null, steps: number, cause: string | null];

/** The file of `--csv`. Rows are written as they come, in the order of the games, whichever lane ends first. */
export class GameRows {
  readonly #path: string;
  readonly #plan: SimPlan;
  readonly #early = new Map<number, Outcome>();
  #next = 0;

  constructor(path: string, plan: SimPlan) {
    this.#path = path;
    this.#plan = plan;
    writeTo(path, csvOf([COLUMNS]));
  }

  add(bot: string, rows: readonly GameRow[]): void {
    for (const { index, status, score, steps, facts } of rows) {
      this.#early.set(index, [status === "playing" ? "unfinished" : status, score, steps, facts.cause]);
    }
    const due: number[] = [];
    while (this.#early.has(this.#next)) due.push(this.#next++);
    this.#write(bot, due);
  }

  /** Ends one bot's rows. After a fault, some games have none. */
  finish(bot: string, fault: { index: number; step: number; kind: string } | null): void {
    if (fault) this.#early.set(Math.max(0, fault.index), ["fault", null, fault.step, fault.kind]);
    this.#write(
      bot,
      [...this.#early.keys()].sort((one, other) => one - other),
    );
    this.#next = 0;
  }

  #write(bot: string, indexes: readonly number[]): void {
    const plan = this.#plan;
    const rows = indexes.map((index) => {
      const hero = plan.mode === "wings" ? null : heroOf(plan, index);
      const start = hero ? [null, hero.class, hero.level] : [mazeOf(plan, index).label, null, null];
      return [bot, index, seedOf(plan, index), ...start, ...(this.#early.get(index) ?? [])];
    });
    for (const index of indexes) this.#early.delete(index);
    // Only the file's first line has the byte-order mark.
    writing(this.#path, () => appendFileSync(this.#path, csvOf(rows).slice(1)));
  }
}
