import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { english } from "../support/text.ts";
import { glance } from "./moves.ts";
import { useOfflineApp } from "./offline-app.ts";
import { useSite } from "./site.ts";
import { finder, go } from "./stage.ts";

const visitOffline = useOfflineApp();
const { visit, signedIn } = useSite();
const PATIENT = { timeout: 30_000 };
const figure = async (page: Page, name: string) => Number(await page.locator(`[data-figure=${name}]`).textContent());

async function stepEast(page: Page, steps: number): Promise<void> {
  for (let step = 0; step < steps; step++) await finder(page).button("wings.move.east").dispatchEvent("click");
}

async function offlineInStepMode(before = "") {
  const tab = await visitOffline("wings", before);
  await tab.find.button("web.gate.guest").click();
  await tab.page.getByRole("radio", { name: "Step by step" }).click();
  await tab.page.getByRole("radio", { name: "Step by step", checked: true }).waitFor();
  return tab;
}

test("a guest with no hero is asked before signing out, and is offered a download", async () => {
  const { page, find } = await visit("account");
  await find.button("web.gate.guest").click();
  await find.button("menu.account.sign-out").click();
  await page.getByRole("dialog").getByText(english.say("web.account.guest-sign-out")).waitFor();
  await glance(page);
  await Promise.all([page.waitForEvent("download"), find.button("files.page.download").click()]);
});

test("R and “Start afresh” both ask, and a link never starts afresh", async () => {
  const { page, find, service } = await signedIn();
  const flight = await service.startFlight({ maze: { type: "built-in", id: "kitchen-garden" }, pace: "step" });
  await service.saveFlight({ ...flight, commands: [{ type: "wait" }] });
  const question = find.dialog("wings.list.afresh");
  await go(page, "fly?maze=kitchen-garden&afresh=1");
  await find.button("wings.move.wait").waitFor();
  await glance(page);
  await page.keyboard.press("r");
  await question.waitFor();
  await glance(page);
  await find.button("web.cancel").click();
  await go(page, "wings");
  await find.button("wings.list.afresh").click();
  await question.waitFor();
  expect((await service.openFlight(flight)).turn).toBe(1);
  await glance(page);
  await question.getByRole("button", { name: english.say("wings.list.afresh") }).click();
  await page.locator(".sky canvas").waitFor();
  await expect(service.openFlight(flight)).rejects.toThrow("play.game.missing");
});

test("a reload of the offline app in mid-flight loses no move", async () => {
  const { page } = await offlineInStepMode();
  await go(page, `fly?rows=wP${"s".repeat(30)}w`);
  await stepEast(page, 5);
  await expect.poll(() => figure(page, "seeds"), PATIENT).toBe(5);
  await page.reload();
  expect(await figure(page, "seeds")).toBe(5);
});

test("a win that a server has not stored says so, and is stored after a reload", async () => {
  const { page, find, service } = await signedIn();
  const flight = await service.startFlight({ maze: { type: "rows", rows: ["%P..%"] }, pace: "step" });
  await go(page, `flight/${flight.gameId}`);
  await page.route("**/saveFlight", (route) => route.abort());
  await stepEast(page, 2);
  await page.getByText(english.say("wings.unsaved.waiting")).waitFor();
  expect(await page.locator(".toast-lasting").innerText()).toContain("not saved yet");
  await page.reload();
  await find.heading("wings.result.won").waitFor();
  expect((await service.openFlight(flight)).status).toBe("playing");
  await page.unrouteAll();
  await find.link("wings.do.replay").waitFor();
  expect((await service.openFlight(flight)).status).toBe("won");
});

test("a win that the browser refused is saved with no click once there is room", async () => {
  const { page, find } = await offlineInStepMode(`const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      return put.call(this, record);
    }`);
  await go(page, "fly?rows=wPssw");
  await stepEast(page, 1);
  await page.evaluate("window.isFull = true");
  await stepEast(page, 1);
  await page.getByRole("alert").getByText("no space left").waitFor();
  await page.evaluate("window.isFull = false");
  await find.link("wings.do.replay").waitFor();
  await page.getByRole("alert").waitFor({ state: "detached" });
});
