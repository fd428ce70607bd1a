import type { output, ZodType } from "zod";
import type * as requestParts from "../schemas/request-parts.ts";

/** Who may call a method. */
export type Access =
  | "anyone"
  /** Anyone, unless registration is closed: the people of a class are shown only to each other. */
  | "onlooker"
  /** Off a server it belongs to the device, and needs no account. */
  | "signed-in-on-server"
  | "signed-in"
  | "host";

/** All that the service, the server and the network client need to know of one method. */
export interface MethodRule {
  access: Access;
  /**
   * Left out when the method takes nothing. It is a function so that zod, which is slow to load, loads only on a
   * server.
   */
  request?(parts: typeof requestParts): ZodType;
  result: Returns<unknown>;
  /** Asking twice does no more than asking once, so a client whose answer was lost asks again. */
  repeatable?: true;
  /**
   * Where a server runs it. "heavy" is always in a worker thread. "varies" starts on the event loop, and is run again
   * in a worker if it meets `TooHeavy`: that is the default for a repeatable method, and "light" for any other.
   */
  work?: "light" | "varies" | "heavy";
  /** A server takes a larger body than usual, from someone who is signed in. See `TRAFFIC`. */
  size?: "flight" | "file";
  /** A server logs it even when it succeeds. */
  logged?: true;
  /** The browser gets a new login cookie, or loses the one that it has. */
  login?: "begins" | "ends";
  /** Counted against a server's limit on new accounts. */
  createsAccount?: true;
  /** Counted against a server's limit on wrong passwords. */
  triesPassword?: "of-named-login" | "own";
}

export type MethodTable = Record<string, MethodRule>;

interface Returns<Result> {
  readonly type?: Result;
}

/** Names the type of a method's result. It has no value. */
export const returns = <Result>(): Returns<Result> => ({});

type ResultOf<Rule> = Rule extends { result: Returns<infer Result> } ? Promise<Result> : never;

/** The functions that a table of methods declares. */
export type ServiceOf<Table extends MethodTable> = {
  [Name in keyof Table]: Table[Name] extends { request(parts: never): infer Shape }
    ? (request: output<Shape>) => ResultOf<Table[Name]>
    : () => ResultOf<Table[Name]>;
};
