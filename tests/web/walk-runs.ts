import type { Backend } from "../../src/play/service/backend.ts";
import { playOn, stageWonRun } from "../runs/playing.ts";
import { go } from "./stage.ts";
import type { Walk } from "./walk.ts";

/** The end of a run, what it opens, and the help that a lost campaign map offers. */
export async function walkRuns({ page, service, find, see, seeDialog }: Walk, backend: Backend): Promise<void> {
  const { map, command } = await stageWonRun(backend, (await service.profile())!.id);
  await service.send({ gameId: map.gameId, turn: map.turn, command });
  await go(page, `map/${map.gameId}`);
  await find.link("runs.other").waitFor();
  await see("run-won");
  await seeDialog("run-text", "runs.share.copy");
  await go(page, "run?ladder=1");
  await page.locator(".ladder").waitFor();
  await see("run-ladder");
  await go(page, "run/weekly?ladder=4");
  await page.locator(".ladder").waitFor();
  await see("run-weekly");
  for (const show of ["feats", "relic", "bird", "records"]) {
    await go(page, `collection?show=${show}`);
    await page.locator(".finds, .records").waitFor();
    await see(`collection-${show}`);
  }

  const { id: heroId } = await service.createHero({ name: "", class: "mage" });
  const first = await service.startMap({ heroId, mode: "campaign", seed: "help" });
  const inDuel = await playOn(service, first, (view) => view.duel !== null);
  // A spell with no pool hurts only its caster.
  await playOn(service, inDuel, undefined, ({ duel }) =>
    duel ? { type: "cast", element: "fire" } : { type: "decline" },
  );
  await go(page, `map/${first.gameId}`);
  await find.heading("runs.advice").waitFor();
  await see("help-offered");
  await service.deleteHero({ heroId });
}
