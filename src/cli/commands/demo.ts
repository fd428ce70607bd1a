import { localService } from "../../play/service/local.ts";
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
  const home = await context.backend();
  const backend = { ...home, store: memoryStore() };
  const settings = await localService({ backend: home, accountId: null }).settings();
  await localService({ backend, accountId: null }).saveSettings(settings);
  return openGame(context, { plain, backend }, { type: "tour", class: heroClass, seed, auto });
};
