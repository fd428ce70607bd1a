import { localPlay } from "../../play/local.ts";
import { openBrowserRealm } from "../../store/browser-realm.ts";
import { remembered } from "./device.ts";
import type { Place } from "./place.ts";

/** The game with no server: the rules run here, saves go to IndexedDB, and a service worker keeps the files. */
export async function offlinePlace(): Promise<Place> {
  const account = remembered("account");
  const play = localPlay({
    realm: await openBrowserRealm(),
    get accountId() {
      return account.get();
    },
    set accountId(id) {
      account.set(id);
    },
  });
  // Plain HTTP allows no worker. The game still plays, but needs the network to load.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  return { play, remote: null };
}
