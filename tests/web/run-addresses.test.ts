import { expect, test } from "vitest";
import { english } from "../support/text.ts";
import { useSite } from "./site.ts";
import { go, playUntil } from "./stage.ts";

const { signedIn } = useSite();

test("the address of a run's earlier map leads on to the map that it has reached", async () => {
  const { page, service } = await signedIn();
  const { gameId } = await playUntil(
    service,
    await service.startRun({ class: "warrior", seed: "k7m2xq9a" }),
    () => false,
  );
  await service.continueRun({ gameId });
  await go(page, `map/${gameId}`);
  expect(await page.locator("h1").innerText()).toContain("map 2 of 3");
});

test("a friend's score is shown only beside the friend's seed", async () => {
  const { page, find } = await signedIn();
  await go(page, "run?class=mage&seed=k7m2xq9a&score=4089");
  const score = page.getByText(english.say("runs.invited", { score: 4089 }));
  await find.field("runs.seed.label").fill("k7m2xq9a ");
  expect(await score.count()).toBe(1);
  await find.field("runs.seed.label").fill("other");
  await score.waitFor({ state: "detached" });
});
