import type { OpenMap } from "../../src/play/service/shapes.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { nameOf } from "../../src/text/rpg/names.ts";
import { type Scene, stage } from "../terminal/staging.ts";
import { go, playUntil } from "./stage.ts";
import type { Walk } from "./walk.ts";

async function show({ page }: Walk, { gameId, view }: OpenMap): Promise<void> {
  await go(page, `map/${gameId}`);
  await page.locator(`.table-${view.phase}`).waitFor();
}

const explored = ({ phase, map, enemies }: RpgView): boolean =>
  phase === "map" && enemies.length > 0 && map.cells.split("?").length < map.cells.length * 0.45;

const winsLevel = ({ duel, hero, options }: RpgView): boolean =>
  duel !== null && hero.experience + duel.enemy.experience >= 100 && options.some(({ preview }) => preview?.kills);

async function onTheMap({ page, find, see, seeDialog }: Walk): Promise<void> {
  await seeDialog("travel", "menu.action.travel");
  await page.locator(".tools button").nth(2).click();
  await page.locator(".cell:has(.token-foe)").first().click();
  await see("inspect-cell");
  await seeDialog("menu", "menu.action.menu");
  for (const [name, key] of [
    ["help", "menu.help"],
    ["settings", "menu.settings"],
    ["hero-sheet", "web.hero.sheet"],
  ] as const) {
    await find.button("menu.action.menu").click();
    await find.button("menu.continue").waitFor();
    await seeDialog(name, key);
  }
}

async function winDuel({ page }: Walk, shown: string): Promise<void> {
  await page.locator(".option-kills").first().click();
  const [sure, news] = [page.locator("dialog .button-danger"), page.locator(shown)];
  await sure.or(news).waitFor();
  if (await sure.isVisible()) await sure.click();
  await news.waitFor();
}

interface Sight extends Scene {
  /** It is seen before the map's first command. */
  unplayed?: true;
  /** What to do in the page before it is seen, and after. */
  before?(walk: Walk): Promise<void>;
  after?(walk: Walk): Promise<void>;
}

const FIRST_LANDS = ["fen", "forge", "peaks"];
const OTHER_LANDS = ["orchard", "seabed", "loft"];
const LEVELS = [3, 12, 22, 28];

function inAct(act: number, lands: string[], stage: number): Omit<Scene, "until"> {
  return { level: LEVELS[act]!, map: 4 * act + stage, boon: 50, lands: lands.slice(0, act + 1) };
}

const inPhase = (phase: RpgView["phase"], seek?: Scene["seek"]): Sight => ({
  ...inAct(1, FIRST_LANDS, 2),
  seek,
  until: (view) => view.phase === phase,
});

const SIGHTS: Record<string, Sight> = {
  ...Object.fromEntries(
    [...FIRST_LANDS, "abyss"].flatMap((land, act): [string, Sight][] => [
      [`opening-${land}`, { ...inAct(act, FIRST_LANDS, 1), until: () => true, unplayed: true }],
      [`map-${land}`, { ...inAct(act, FIRST_LANDS, 2), until: explored }],
      [`duel-${land}`, { ...inAct(act, FIRST_LANDS, 1), until: ({ duel }) => duel?.round === 2 }],
    ]),
  ),
  ...Object.fromEntries(
    OTHER_LANDS.map((land, act) => [`map-${land}`, { ...inAct(act, OTHER_LANDS, 2), until: explored }]),
  ),
  map: { level: 1, map: 1, until: ({ phase, enemies }) => phase === "map" && enemies.length > 0, after: onTheMap },
  boss: {
    ...inAct(1, FIRST_LANDS, 4),
    until: ({ duel }) => duel?.enemy.rank === "boss" && duel.round > 2,
    async after({ seeDialog }) {
      await seeDialog("inspect-enemy", "menu.action.inspect");
      await seeDialog("bag", "menu.action.bag");
    },
  },
  "level-up": { level: 2, map: 2, boon: 50, until: winsLevel, before: (walk) => winDuel(walk, ".level-up") },
  awakening: {
    level: 9,
    map: 4,
    boon: 50,
    until: (view) => winsLevel(view) && view.hero.level === 9,
    before: (walk) => winDuel(walk, ".awakened"),
  },
  shop: inPhase("shop", "shop"),
  event: inPhase("event", "event"),
  relics: inPhase("relic", "shrine"),
  techniques: inPhase("technique"),
  routes: inPhase("route"),
  aerie: {
    ...inPhase("aerie", "aerie"),
    async after({ page, see }) {
      await page.locator(".option-take-wing").click();
      await page.locator("canvas").first().waitFor();
      await see("aerie-flight");
      await go(page, "");
    },
  },
  summary: { ...inPhase("ended"), boon: 200, after: ({ seeDialog }) => seeDialog("challenge", "web.share.challenge") },
  home: { ...inAct(2, FIRST_LANDS, 4), level: 26, boon: 200, until: ({ aerie }) => aerie?.home === true },
  ending: { ...inAct(2, FIRST_LANDS, 4), level: 26, boon: 200, until: ({ summary }) => summary?.ending === true },
};

/** Each sight of the campaign, with a hero who is put on its map. */
export async function walkCampaign(walk: Walk): Promise<void> {
  const { service, backend, see } = walk;
  const { id: accountId } = (await service.profile())!;
  for (const [name, sight] of Object.entries(SIGHTS)) {
    const { command } = await stage(backend, accountId, sight);
    const [hero] = (await service.profile())!.heroes;
    const { gameId, turn } = await service.openMap({ gameId: hero!.openMap!.gameId });
    if (!sight.unplayed) await service.send({ gameId, turn, command });
    await show(walk, await service.openMap({ gameId }));
    await sight.before?.(walk);
    await see(name);
    await sight.after?.(walk);
    // Their list would otherwise grow to thirty.
    if (name !== "ending") await service.deleteHero({ heroId: hero!.id });
  }
}

/** Classic, the ways to lose, and the tour. */
export async function walkClassic(walk: Walk): Promise<void> {
  const { page, text, service, find, see } = walk;
  const { id: heroId } = await service.createHero({ name: "Ștefan", class: "warrior" });
  let map = await service.startMap({ heroId, mode: "classic", seed: "walk", map: ["PNNSNN", "NENNNN", "NNNNEF"] });
  await show(walk, map);
  await see("map-classic");
  map = await playUntil(
    service,
    map,
    ({ duel }) => duel,
    ({ map }) => ({ type: "move", direction: map.at ? "south" : "east" }),
  );
  await show(walk, map);
  await see("duel-classic");
  await page.locator(".option-fire").click();
  await find.dialog("web.confirm").waitFor();
  await see("confirm");
  map = await playUntil(
    service,
    map,
    ({ phase }) => phase === "fallen",
    () => ({ type: "cast", element: "fire" }),
  );
  await show(walk, map);
  await see("fallen");
  await page.locator(".option-decline").click();
  await find.button("menu.yes").click();
  await find.link("web.summary.replay").waitFor();
  await see("defeat");

  await go(page, "tour");
  await page.getByRole("button", { name: nameOf(text, "class", "rogue"), exact: true }).click();
  await find.button("menu.action.tour").waitFor();
  await see("tour");
}
