import type { GameService } from "../../play/service/api.ts";
import type { Place } from "./app.ts";

/** What the service says where nothing has ever been saved. With these a first title needs none of the rules. */
const FIRST_VISIT: Pick<GameService, "welcome" | "profile"> = {
  welcome: async () => ({ hosted: false, registration: true, accounts: [] }),
  profile: async () => null,
};

const openService = async (): Promise<GameService> => (await import("./browser-service.ts")).browserService();

/** A service that is fetched by the first call that needs it. */
function serviceOnDemand(): GameService {
  let opened: Promise<GameService> | undefined;
  const call = (name: keyof GameService) => async (request: never) => {
    if (!opened && (name === "welcome" || name === "profile") && (await hasNoSaves())) return FIRST_VISIT[name]();
    opened ??= openService();
    return (await opened)[name](request);
  };
  // With no `then`, it is not taken for a promise.
  return new Proxy({} as GameService, {
    get: (_, name) => (name === "then" ? undefined : call(name as keyof GameService)),
  });
}

/** False too where the browser will not say, so that opening the saves can tell the player why. */
async function hasNoSaves(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).length === 0;
  } catch {
    return false;
  }
}

/** The game with no server: the rules run here, saves go to IndexedDB, and a service worker keeps the files. */
export function offlinePlace(): Place {
  // Plain HTTP allows no worker. The game still plays, but needs the network to load.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  return { service: serviceOnDemand(), remote: null };
}
