import { describe, expect, test } from "vitest";
import { heroMenu } from "../../src/play/presenters/heroes.ts";
import { isSubmenu, TITLE_ENTRIES, titleMenu } from "../../src/play/presenters/title.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";

async function contextOf(service, frontEnd = "terminal") {
  return { frontEnd, hasServer: true, profile: await service.profile(), welcome: await service.welcome() };
}

describe.each(["browser", "terminal"])("the title in the %s", (frontEnd) => {
  test("has at most five buttons, and every entry at most one level down", async () => {
    const service = visitor(testBackend());
    await service.playAsGuest();
    const context = await contextOf(service, frontEnd);
    context.profile.host = true;
    const { items } = titleMenu(english, context);
    expect(items.length).toBeLessThanOrEqual(5);
    const reached = items.flatMap(({ id }) => (isSubmenu(id) ? titleMenu(english, context, id).items : [{ id }]));
    const wanted = Object.entries(TITLE_ENTRIES).filter(([, { only = frontEnd }]) => only === frontEnd);
    expect(reached.map(({ id }) => id)).toEqual(expect.arrayContaining(wanted.map(([id]) => id)));
  });
});

test("the first button starts a game, then goes on with it, and signs in whoever has left", async () => {
  const service = visitor(testBackend());
  const first = async () => titleMenu(english, await contextOf(service)).items[0];
  expect(await first()).toMatchObject({ label: "Play" });
  await service.register({ login: "ana", password: "feathers" });
  const { id: heroId } = await service.createHero({ name: "Ilinca", class: "rogue" });
  expect(await first()).toMatchObject({ id: "run" });
  await service.startMap({ heroId, mode: "classic" });
  expect(await first()).toMatchObject({ id: "continue", about: expect.stringContaining("Ilinca") });
  await service.signOut();
  expect(await first()).toMatchObject({ id: "sign-in", label: "Continue" });
});

test("renaming keeps a name hidden, and only deleting asks first", async () => {
  const service = visitor(testBackend());
  await service.playAsGuest();
  const hero = await service.createHero({ name: "Ana", class: "mage", hidden: true });
  const items = heroMenu(english, service, hero);
  expect(await items.find(({ id }) => id === "rename").run("Ioana")).toMatchObject({ name: null, givenName: "Ioana" });
  expect(items.filter(({ confirm }) => confirm).map(({ id }) => id)).toEqual(["delete"]);
});

test("Continue offers the hero who moved last, and not one who was made or began a map later", async () => {
  let clock = 0;
  const service = visitor(testBackend({ now: () => ++clock }));
  await service.playAsGuest();
  const maps = [];
  for (const name of ["Ana", "Radu"]) {
    const { id: heroId } = await service.createHero({ name, class: "rogue" });
    maps.push(await service.startMap({ heroId, mode: "classic", map: ["PNNF"] }));
  }
  await service.send({ gameId: maps[0].gameId, turn: 0, command: { type: "move", direction: "east" } });
  await service.createHero({ name: "Ioana", class: "mage" });
  expect(titleMenu(english, await contextOf(service)).items[0].about).toContain("Ana,");
});
