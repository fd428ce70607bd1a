import type { Sighting } from "../play/client/protocol.ts";
import type { Backend } from "../play/service/backend.ts";
import type { WatchedMap } from "../play/service/community/api.ts";
import { notWatchable, openToWatch } from "../play/service/community/live.ts";
import { SIGNAL_BYTES, type Signals } from "../play/service/community/signals.ts";
import { TooHeavy } from "../play/service/heavy.ts";
import { Refused } from "../play/service/refused.ts";
import type { RpgEvent } from "../rpg/events.ts";

export interface Spectator {
  /** Calls `sent` once the network has taken the message. */
  show(message: string, sent: () => void): void;
  lose(reason: Refused): void;
  /** Asks for the map as this spectator would, which may go to a worker. */
  load(): Promise<WatchedMap>;
}

export interface Spectators {
  /** Adds a spectator who has been sent `map`. The returned function removes them. */
  add(map: WatchedMap, spectator: Spectator): () => void;
  /** This process has saved a turn. */
  played(gameId: string, turn: number, events: RpgEvent[]): void;
  /** Rereads every watched map, to find turns played in a terminal and turns whose signal was lost. */
  refreshAll(): Promise<void>;
}

/** At most one message is in flight to a spectator, however slowly they read. */
interface Subscriber {
  spectator: Spectator;
  /** A host stays when a student stops letting others watch. */
  asHost: boolean;
  turn: number;
  sending: boolean;
}

interface Audience {
  map: WatchedMap;
  subscribers: Set<Subscriber>;
  /** Of the turns that are saved and not yet shown. */
  events: Map<number, RpgEvent[]>;
  reading: boolean;
  changed: boolean;
}

type Signal = { wanted: string } | { gameId: string; turn: number; events: RpgEvent[] };

const WANTED_MS = 30_000;
const UNSHOWN_TURNS = 50;

const sighting = (seen: Sighting): string => JSON.stringify({ sighting: seen });

export function spectatorsOf(backend: Backend, signals: Signals | null): Spectators {
  const audiences = new Map<string, Audience>();
  /** Until when another process has a spectator for each game. Other turns cost no signal. */
  const wanted = new Map<string, number>();
  let announcedAt = 0;
  const publish = (signal: Signal): void => signals?.publish(JSON.stringify(signal));

  function show(audience: Audience, subscriber: Subscriber, message: string): void {
    if (subscriber.sending || subscriber.turn >= audience.map.turn) return;
    subscriber.sending = true;
    subscriber.turn = audience.map.turn;
    subscriber.spectator.show(message, () => {
      subscriber.sending = false;
      const behind = audience.subscribers.has(subscriber) && subscriber.turn < audience.map.turn;
      if (behind) show(audience, subscriber, sighting({ map: audience.map, events: [] }));
    });
  }

  async function read(audience: Audience): Promise<void> {
    const { gameId, turn } = audience.map;
    const { game, isPublic, describe } = await openToWatch(backend, gameId);
    for (const { asHost, spectator } of [...audience.subscribers])
      if (!isPublic && !asHost) spectator.lose(notWatchable());
    if (game.turn <= turn) return;
    audience.map = await describe().catch(async (error: unknown) => {
      const [first] = audience.subscribers;
      if (!(error instanceof TooHeavy && first)) throw error;
      const { asHost: _, ...map } = await first.spectator.load();
      return map;
    });
    const events: RpgEvent[] = [];
    for (const [each, happened] of [...audience.events].sort(([one], [other]) => one - other)) {
      if (each > game.turn) break;
      if (each > turn) events.push(...happened);
      audience.events.delete(each);
    }
    const message = sighting({ map: audience.map, events });
    for (const subscriber of audience.subscribers) show(audience, subscriber, message);
  }

  async function refresh(audience: Audience): Promise<void> {
    audience.changed = true;
    if (audience.reading) return;
    audience.reading = true;
    try {
      while (audience.changed) {
        audience.changed = false;
        await read(audience);
      }
    } catch (error) {
      // A database that is away is asked again at the next refresh.
      if (!(error instanceof Refused) || error.kind === "unavailable") return;
      for (const subscriber of [...audience.subscribers]) subscriber.spectator.lose(error);
    } finally {
      audience.reading = false;
    }
  }

  function moved(gameId: string, turn: number, events: RpgEvent[]): void {
    const audience = audiences.get(gameId);
    if (!audience) return;
    if (audience.events.size < UNSHOWN_TURNS) audience.events.set(turn, events);
    void refresh(audience);
  }

  signals?.onSignal((message) => {
    const signal = JSON.parse(message) as Signal;
    if ("wanted" in signal) wanted.set(signal.wanted, backend.now() + WANTED_MS);
    else moved(signal.gameId, signal.turn, signal.events);
  });

  return {
    add({ asHost = false, ...map }, spectator) {
      const { gameId } = map;
      const known = audiences.get(gameId);
      const audience = known ?? { map, subscribers: new Set(), events: new Map(), reading: false, changed: false };
      const subscriber = { spectator, asHost, turn: map.turn, sending: false };
      audiences.set(gameId, audience);
      audience.subscribers.add(subscriber);
      if (known) show(audience, subscriber, sighting({ map: audience.map, events: [] }));
      else publish({ wanted: gameId });
      return () => {
        if (audience.subscribers.delete(subscriber) && audience.subscribers.size === 0) audiences.delete(gameId);
      };
    },
    played(gameId, turn, events) {
      moved(gameId, turn, events);
      if (!wanted.has(gameId)) return;
      const fits = Buffer.byteLength(JSON.stringify(events)) < SIGNAL_BYTES - 200;
      publish({ gameId, turn, events: fits ? events : [] });
    },
    async refreshAll() {
      const now = backend.now();
      for (const [gameId, until] of wanted) if (until < now) wanted.delete(gameId);
      if (now - announcedAt > WANTED_MS / 6) {
        announcedAt = now;
        for (const gameId of audiences.keys()) publish({ wanted: gameId });
      }
      for (const audience of [...audiences.values()]) await refresh(audience);
    },
  };
}
