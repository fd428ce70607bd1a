import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser, openPage } from "../support/browser.ts";
import { type Scene, stage as setScene } from "../terminal/staging.ts";
import { CALM } from "./moves.ts";
import { finder, openStage, signIn } from "./stage.ts";

/** A server and a browser for one file of tests. A page that it opens fails its test on any uncaught error. */
export function useSite() {
  let browser: Browser;
  let stage: Awaited<ReturnType<typeof openStage>>;
  let players = 0;
  beforeAll(async () => {
    [browser, stage] = await Promise.all([launchBrowser(), openStage()]);
  });
  afterAll(() => Promise.all([browser.close(), stage.stop()]));

  async function visit(path = "", options: BrowserContextOptions = CALM) {
    const { page, context, faults } = await openPage(browser, `${stage.url}#/${path}`, options);
    context.setDefaultTimeout(20_000);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return { page, context, find: finder(page) };
  }
  /** Signed in as a new player, whose games `service` can set up. */
  async function signedIn(options: BrowserContextOptions = CALM) {
    const login = `Player${++players}`;
    const service = await stage.player(login);
    const visited = await visit("heroes", options);
    await signIn(visited.page, login);
    /** Opens a campaign map one command short of the scene. */
    async function shortOf(scene: Scene) {
      const staged = await setScene(stage.backend, (await service.profile())!.id, scene);
      const { gameId } = (await service.profile())!.heroes[0]!.openMap!;
      await visited.page.evaluate(`location.hash = "#/map/${gameId}"`);
      await visited.page.locator(`.table-${staged.view.phase}`).waitFor();
      return { ...staged, gameId, saved: () => service.openMap({ gameId }) };
    }
    return { ...visited, service, store: stage.backend.store, shortOf };
  }
  return { visit, signedIn };
}
