import type { MessageKey } from "../../text/keys.ts";
import type { Context } from "../context.ts";

/** What a flag's value must be. Anything else is wrong usage, and exit code 2. */
export type FlagValue =
  | { type: "text" }
  /** May be given several times, and arrives as a list. */
  | { type: "texts" }
  /** With `orOther`, the command itself checks whatever is not among the choices. */
  | { type: "choice"; choices: readonly string[]; orOther?: true }
  | { type: "number"; least: number; most: number }
  /** WxH, which arrives as a `Size`. */
  | { type: "size" };

export interface Flag {
  /** As commander writes it: "--seed <S>", "--plain", "--no-open". */
  flag: string;
  about: MessageKey;
  value?: FlagValue;
}

/** Gives the exit code. A thrown `Refused` is printed, and exits with 1; a `WrongUsage` exits with 2. */
export type Run<Options> = (context: Context, options: Options, args: string[]) => Promise<number>;

export interface CommandSpec {
  /** Such as "check", or "pack init" for a command inside a group. */
  name: string;
  about: MessageKey;
  /** As commander writes them: "<FILE>", "[FILE.lay]". */
  args?: readonly { name: string; choices?: readonly string[] }[];
  flags?: readonly Flag[];
  /** Each command is loaded only when it runs, to keep the start quick. */
  load(): Promise<{ run: Run<never> }>;
}
