import { signedInId } from "./accounts/account.ts";
import { keepingHeroes } from "./accounts/heroes.ts";
import { savedSettings } from "./accounts/saved-settings.ts";
import { signingIn } from "./accounts/signing-in.ts";
import type { HistoryPlay, Play } from "./api.ts";
import { communityPlay } from "./community/local.ts";
import { filesPlay } from "./files/local.ts";
import { flightsPlay } from "./flights.ts";
import { mapsPlay } from "./maps.ts";
import type { Visit } from "./realm.ts";
import { Refused } from "./refused.ts";

function historyPlay(visit: Visit): HistoryPlay {
  const { store } = visit.realm;
  return {
    async history() {
      const where = { accountId: signedInId(visit) };
      const records = await store.find("history", { where, orderBy: "finishedAt", descending: true });
      return records.map(({ id, finishedAt, entry }) => ({ ...entry, replayId: id, finishedAt }));
    },
    async replay({ replayId }) {
      const accountId = signedInId(visit);
      const replay = await store.get("replay", replayId);
      if (replay?.accountId !== accountId) throw new Refused("missing", "play.replay.missing");
      return { file: replay.file };
    },
  };
}

/** `Play` in this process. A server runs one of these for each request or socket. */
export function localPlay(visit: Visit): Play {
  return {
    ...signingIn(visit),
    ...savedSettings(visit),
    ...keepingHeroes(visit),
    ...mapsPlay(visit),
    ...flightsPlay(visit),
    ...historyPlay(visit),
    ...filesPlay(visit),
    ...communityPlay(visit),
  };
}
