import type { RpgEvent } from "../../rpg/events.ts";
import type { MessageKey } from "../../text/keys.ts";
import type { Values } from "../../text/text.ts";
import type { WatchedMap } from "../service/community/api.ts";
import type { RefusalKind } from "../service/refused.ts";

export const API_PATH = "api/v1/";
export const SOCKET_PATH = `${API_PATH}socket`;

/** A `Refused` on the wire. `message` is the sentence in the server's language. */
export interface Failure {
  kind: RefusalKind;
  key: MessageKey;
  values: Values;
  message: string;
}

export type SocketCall = "send" | "watch" | "unwatch" | "ping";

export type Answer = { result: unknown } | { error: Failure };

/** A watched map has moved on. A watcher who fell behind gets the latest view, and no events. */
export interface Sighting {
  map: WatchedMap;
  events: RpgEvent[];
}

export type ServerMessage = (Answer & { id: number | null }) | { sighting: Sighting } | { lost: Failure };

/** The close code of a socket whose login has ended. */
export const LOGIN_ENDED = 4401;
