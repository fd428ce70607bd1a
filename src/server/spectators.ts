import type { WatchedMap } from "../play/community/api.ts";
import { openToWatch } from "../play/community/live.ts";
import { SIGNAL_BYTES, type Signals } from "../play/community/signals.ts";
import type { Realm } from "../play/realm.ts";
import { Refused } from "../play/refused.ts";
import type { Sighting } from "../play/remote/protocol.ts";
import type { RpgEvent } from "../rpg/events.ts";

export interface Spectator {
  /** Calls `sent` once the network has taken the message. */
  show(message: string, sent: () => void): void;
  lose(reason: Refused): void;
}

export interface Spectators {
  /** Seats someone who has been given `map`. The returned function lets them leave. */
  seat(map: WatchedMap, spectator: Spectator): () => void;
  /** This process has saved a turn. */
  played(gameId: string, turn: number, events: RpgEvent[]): void;
  /** Looks at every watched map, which finds the turns of a terminal, and those whose signal was lost. */
  look(): Promise<void>;
}

/** A seat holds at most one message, however slowly its spectator reads. */
interface Seat {
  spectator: Spectator;
  turn: number;
  sending: boolean;
}

interface Gallery {
  map: WatchedMap;
  seats: Set<Seat>;
  /** Of the turns that are saved and not yet shown. */
  events: Map<number, RpgEvent[]>;
  reading: boolean;
  changed: boolean;
}

type Signal = { wanted: string } | { gameId: string; turn: number; events: RpgEvent[] };

const WANTED_MS = 30_000;
const UNSHOWN_TURNS = 50;

const sighting = (seen: Sighting): string => JSON.stringify({ sighting: seen });

export function spectatorsOf(realm: Realm, signals: Signals | null): Spectators {
  const galleries = new Map<string, Gallery>();
  /** Until when another process has a spectator for each game. Other turns cost no signal. */
  const wanted = new Map<string, number>();
  let announcedAt = 0;
  const publish = (signal: Signal): void => signals?.publish(JSON.stringify(signal));

  function show(gallery: Gallery, seat: Seat, message: string): void {
    if (seat.sending || seat.turn >= gallery.map.turn) return;
    seat.sending = true;
    seat.turn = gallery.map.turn;
    seat.spectator.show(message, () => {
      seat.sending = false;
      const behind = gallery.seats.has(seat) && seat.turn < gallery.map.turn;
      if (behind) show(gallery, seat, sighting({ map: gallery.map, events: [] }));
    });
  }

  async function read(gallery: Gallery): Promise<void> {
    const { gameId, turn } = gallery.map;
    const { game, describe } = await openToWatch(realm, gameId);
    if (game.turn <= turn) return;
    gallery.map = await describe();
    const events: RpgEvent[] = [];
    for (const [each, happened] of [...gallery.events].sort(([one], [other]) => one - other)) {
      if (each > game.turn) break;
      if (each > turn) events.push(...happened);
      gallery.events.delete(each);
    }
    const message = sighting({ map: gallery.map, events });
    for (const seat of gallery.seats) show(gallery, seat, message);
  }

  async function refresh(gallery: Gallery): Promise<void> {
    gallery.changed = true;
    if (gallery.reading) return;
    gallery.reading = true;
    try {
      while (gallery.changed) {
        gallery.changed = false;
        await read(gallery);
      }
    } catch (error) {
      // A database that is away is asked again at the next look.
      if (!(error instanceof Refused) || error.kind === "unavailable") return;
      for (const seat of [...gallery.seats]) seat.spectator.lose(error);
    } finally {
      gallery.reading = false;
    }
  }

  function moved(gameId: string, turn: number, events: RpgEvent[]): void {
    const gallery = galleries.get(gameId);
    if (!gallery) return;
    if (gallery.events.size < UNSHOWN_TURNS) gallery.events.set(turn, events);
    void refresh(gallery);
  }

  signals?.onSignal((message) => {
    const signal = JSON.parse(message) as Signal;
    if ("wanted" in signal) wanted.set(signal.wanted, realm.now() + WANTED_MS);
    else moved(signal.gameId, signal.turn, signal.events);
  });

  return {
    seat(map, spectator) {
      const { gameId } = map;
      const known = galleries.get(gameId);
      const gallery = known ?? { map, seats: new Set(), events: new Map(), reading: false, changed: false };
      const seat = { spectator, turn: map.turn, sending: false };
      galleries.set(gameId, gallery);
      gallery.seats.add(seat);
      if (known) show(gallery, seat, sighting({ map: gallery.map, events: [] }));
      else publish({ wanted: gameId });
      return () => {
        if (gallery.seats.delete(seat) && gallery.seats.size === 0) galleries.delete(gameId);
      };
    },
    played(gameId, turn, events) {
      moved(gameId, turn, events);
      if (!wanted.has(gameId)) return;
      const fits = Buffer.byteLength(JSON.stringify(events)) < SIGNAL_BYTES - 200;
      publish({ gameId, turn, events: fits ? events : [] });
    },
    async look() {
      const now = realm.now();
      for (const [gameId, until] of wanted) if (until < now) wanted.delete(gameId);
      if (now - announcedAt > WANTED_MS / 6) {
        announcedAt = now;
        for (const gameId of galleries.keys()) publish({ wanted: gameId });
      }
      for (const gallery of [...galleries.values()]) await refresh(gallery);
    },
  };
}
