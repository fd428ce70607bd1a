import { localPlay } from "../../play/local.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import { memoryStore } from "../../store/memory.ts";
import { openGame } from "../launch.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  auto?: boolean;
  class?: HeroClass;
  seed?: string;
  plain?: boolean;
}

/** The tour borrows this device's settings, and leaves no guest behind among the accounts. */
export const run: Run<Options> = async (context, { auto = false, seed, plain, class: heroClass }) => {
  const home = await context.realm();
  const realm = { ...home, store: memoryStore() };
  const settings = await localPlay({ realm: home, accountId: null }).settings();
  await localPlay({ realm, accountId: null }).saveSettings(settings);
  return openGame(context, { plain, realm }, { type: "tour", class: heroClass, seed, auto });
};
