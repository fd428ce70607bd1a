import type { Program, Reply } from "./protocol.ts";

/** The `tools` of `marcel sim`. States, views and commands are opaque here. */
export interface Tools {
  random(below: number): number;
  model: {
    fromView(view: unknown, sample: number): unknown;
    legal(state: unknown): unknown;
    next(state: unknown, command: unknown): unknown;
    view(state: unknown): unknown;
    status(state: unknown): string;
  };
}

/** One language, inside the worker. No method throws: a student's mistake is a reply with a fault. */
export interface Interpreter {
  call(program: Program, name: string, args: unknown[]): Promise<Reply>;
  start(program: Program, tools: Tools): Promise<Reply>;
  decide(program: Program, view: unknown, legal: unknown[]): Promise<Reply>;
}

/** Programs kept loaded: one for each rule of a game in progress, and the one being typed. */
export const KEPT_PROGRAMS = 12;
