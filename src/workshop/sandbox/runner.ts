import { MAX_CODE } from "../ids.ts";
import type { Fault, Program, Reply, Request } from "./protocol.ts";

/** A worker whose language is loaded. */
export interface Channel {
  /** Rejects, or never settles, if the worker dies. */
  ask(request: Request): Promise<Reply>;
  close(): void;
}

const failure = (kind: Fault["kind"]): Reply => ({ fault: { kind, line: null, detail: "" }, printed: [] });

let programs = 0;

/** Each run gets a program of its own, so that no variable carries over from the last. */
export const programOf = (code: string): Program => ({ id: ++programs, code });

/** The front end's side of the worker. It starts one when needed, and replaces one that stops answering. */
export class Runner {
  readonly #open: () => Promise<Channel>;
  readonly #patience: number;
  #channel: Promise<Channel> | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  /** `patience` is in milliseconds, and is for what the worker can't stop by itself, such as one huge operation. */
  constructor(open: () => Promise<Channel>, patience: number) {
    this.#open = open;
    this.#patience = patience;
  }

  /** Starts the worker ahead of need. Rejects if the language can't be loaded, and the next call tries again. */
  ready(): Promise<Channel> {
    this.#channel ??= this.#open().catch((error: unknown) => {
      this.#channel = null;
      throw error;
    });
    return this.#channel;
  }

  ask(request: Request): Promise<Reply> {
    if (request.program.code.length > MAX_CODE) return Promise.resolve(failure("too-long"));
    const reply = this.#queue.then(() => this.#askNow(request));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  close(): void {
    this.#channel?.then(
      (channel) => channel.close(),
      () => {},
    );
    this.#channel = null;
  }

  async #askNow(request: Request): Promise<Reply> {
    const channel = await this.ready();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<null>((resolve) => {
      timer = setTimeout(resolve, this.#patience, null);
    });
    const reply = await Promise.race([channel.ask(request).catch(() => null), silence]);
    clearTimeout(timer);
    if (reply) return reply;
    this.close();
    return failure("stopped");
  }
}
