import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import type { GameService } from "../../src/play/service/api.ts";
import type { OpenMap } from "../../src/play/service/shapes.ts";
import { update } from "../../src/play/service/store.ts";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { startServer } from "../../src/server/server.ts";
import type { MessageKey } from "../../src/text/keys.ts";
import type { Text, Values } from "../../src/text/text.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";

export const PASSWORD = "feathers";
const BUILT = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** The real server in this process, and a second way in to its games, so that a test can set a scene quickly. */
export async function openStage(pages = BUILT) {
  const backend = testBackend({ now: Date.now });
  const server = await startServer({ backend, text: english, pages, host: "127.0.0.1", port: 0, registration: true });
  async function player(login: string): Promise<GameService> {
    const service = visitor(backend);
    await service.register({ login, name: login, password: PASSWORD });
    return service;
  }
  async function makeHost(service: GameService): Promise<void> {
    const account = await backend.store.get("account", (await service.profile())!.id);
    await backend.store.commit([update("account", account!, { role: "host" })]);
  }
  return { url: server.address, backend, player, makeHost, stop: () => server.close() };
}

/** Finds things as a player does, by role and name, in any language. */
export function finder(page: Page, text: Text = english) {
  const named = (role: Parameters<Page["getByRole"]>[0]) => (key: MessageKey, values?: Values) =>
    page.getByRole(role, { name: text.say(key, values), exact: true });
  return {
    button: named("button"),
    link: named("link"),
    heading: named("heading"),
    dialog: named("dialog"),
    radio: named("radio"),
    field: (key: MessageKey) => page.getByLabel(text.say(key), { exact: true }),
  };
}

/** From the gate, which any page that needs a player shows first. */
export async function signIn(page: Page, login: string, text: Text = english): Promise<void> {
  const find = finder(page, text);
  // The account page, which signing out is about to replace, has a field of the same name.
  await find.heading("web.gate.title").waitFor();
  await find.field("menu.field.login").fill(login);
  await find.field("menu.field.password").fill(PASSWORD);
  await find.button("menu.account.sign-in").click();
  await find.heading("web.gate.title").waitFor({ state: "detached" });
  // The sign-in page goes on to the title a moment later, which would undo a test's next step.
  await page.waitForURL(({ hash }) => hash !== "#/sign-in");
}

/** Opens a page afresh, even when it is the one on show. */
export async function go(page: Page, path: string): Promise<void> {
  await page.evaluate('location.hash = "#/-"');
  const lost = await page.locator(".lost").elementHandle();
  await page.evaluate(`location.hash = ${JSON.stringify(`#/${path}`)}`);
  await lost?.waitForElementState("hidden");
  await page.locator(".page").waitFor();
}

export type Chooser = (view: RpgView) => RpgCommand;

export function skilled(): Chooser {
  const bot = rpgBots.skilled({ random: () => 0 });
  return (view) => bot({ view, legal: view.options.filter((each) => !each.refusal).map((each) => each.command) });
}

/** Plays on until the view is the one wanted, or the map is over. */
export async function playUntil(
  service: GameService,
  map: OpenMap,
  wanted: (view: RpgView) => unknown,
  choose = skilled(),
) {
  let now = map;
  while (now.view.status === "playing" && !wanted(now.view)) {
    const command = choose(now.view);
    const answer = await service.send({ gameId: now.gameId, turn: now.turn, command });
    if (answer.type !== "played")
      throw new Error(`${JSON.stringify(command)}: ${JSON.stringify(answer).slice(0, 200)}`);
    now = answer.ended ?? { ...now, turn: answer.turn, view: answer.view };
  }
  return now;
}
