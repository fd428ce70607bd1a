import type { GameService } from "../../play/service/api.ts";
import { localService } from "../../play/service/local.ts";
import { openBrowserBackend } from "../../store/browser-backend.ts";
import { askToKeepSaves } from "../files/persistence.ts";
import { remembered } from "./device.ts";

/** The rules, run in this page over saves in IndexedDB. */
export async function browserService(): Promise<GameService> {
  const account = remembered("account");
  askToKeepSaves();
  return localService({
    backend: await openBrowserBackend(),
    get accountId() {
      return account.get();
    },
    set accountId(id) {
      account.set(id);
    },
  });
}
