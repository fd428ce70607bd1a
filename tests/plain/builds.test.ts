import { expect, test } from "vitest";
import { guestGame, playUntil } from "./player.ts";

test("a technique is picked from the words alone, and the sheet then shows it", async () => {
  const { game, opening } = await guestGame(["--seed", "one", "--class", "rogue"]);
  const heard = await playUntil(game, opening, /^Choose a technique$/m);
  const offer = heard.slice(heard.lastIndexOf("Choose a technique"));
  const [, name] = /^choose 1 – Learn (.+?) \(/m.exec(offer)!;
  expect(offer).toMatch(/^choose 4 – Improve Envenom to \+1 .*Poison \d+\. Before: /m);
  expect(offer).toMatch(/^Poison: Loses/m);

  expect(await game.say("1")).toContain(`You learn ${name}.`);
  const sheet = await game.say("build");
  expect(sheet).toContain(`${name} (`);
  expect(sheet).toMatch(/1 free slot.*Comes from Envenom/s);
  expect((await game.end()).code).toBe(0);
});
