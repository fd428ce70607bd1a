import { MAX_RUN_TICKS, type WingsCommand } from "../../../wings/commands.ts";

/** Keeps each request far below a server's limit on size. */
const MOST_IN_A_BATCH = 2000;

/** The commands flown and not yet saved. */
export class UnsavedCommands {
  readonly #send: (commands: WingsCommand[]) => Promise<void>;
  readonly #open: WingsCommand[] = [];
  /** A batch that failed is sent again exactly as it was, since it may have arrived after all. */
  readonly #closed: WingsCommand[][];
  #sending: Promise<unknown> = Promise.resolve();

  constructor(send: (commands: WingsCommand[]) => Promise<void>, waiting: WingsCommand[][] = []) {
    this.#send = send;
    this.#closed = waiting;
  }

  /** Those that `save` has taken up and not yet seen arrive. */
  get batches(): readonly WingsCommand[][] {
    return this.#closed;
  }

  get isSaved(): boolean {
    return this.#open.length === 0 && this.#closed.length === 0;
  }

  add(command: WingsCommand): void {
    const last = this.#open.at(-1);
    if (command.type === "run" && last?.type === "run" && last.ticks + command.ticks <= MAX_RUN_TICKS) {
      last.ticks += command.ticks;
    } else {
      this.#open.push({ ...command });
    }
  }

  /** Sends all that is waiting, in order, after any saving already under way. */
  save(): Promise<void> {
    while (this.#open.length > 0) this.#closed.push(this.#open.splice(0, MOST_IN_A_BATCH));
    const saved = this.#sending.then(async () => {
      for (let batch = this.#closed[0]; batch; batch = this.#closed[0]) {
        await this.#send(batch);
        this.#closed.shift();
      }
    });
    this.#sending = saved.catch(() => {});
    return saved;
  }
}
