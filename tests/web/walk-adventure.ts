import type { OpenMap } from "../../src/play/shapes.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { nameOf } from "../../src/text/rpg/names.ts";
import { go, playUntil, skilled } from "./stage.ts";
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

interface Sight {
  when(view: RpgView): unknown;
  /** What to do in the page before it is seen, and after. */
  before?(walk: Walk): Promise<void>;
  after?(walk: Walk): Promise<void>;
}

const inLand = (land: string, when: Sight["when"]): Sight => ({
  when: (view) => view.journey?.land === land && when(view),
});

const SIGHTS: Record<string, Sight> = {
  ...Object.fromEntries(
    ["fen", "forge", "peaks", "abyss"].flatMap((land) => [
      [`opening-${land}`, inLand(land, ({ opening }) => opening)],
      [`map-${land}`, inLand(land, explored)],
      [`duel-${land}`, inLand(land, ({ duel }) => duel && duel.round > 1)],
    ]),
  ),
  map: { when: ({ phase, steps, enemies }) => phase === "map" && steps > 0 && enemies.length > 0, after: onTheMap },
  boss: {
    when: ({ duel }) => duel?.enemy.rank === "boss" && duel.round > 2,
    async after({ seeDialog }) {
      await seeDialog("inspect-enemy", "menu.action.inspect");
      await seeDialog("bag", "menu.action.bag");
    },
  },
  "level-up": { when: (view) => winsLevel(view) && view.hero.level < 8, before: (walk) => winDuel(walk, ".level-up") },
  awakening: { when: (view) => winsLevel(view) && view.hero.level === 9, before: (walk) => winDuel(walk, ".awakened") },
  shop: { when: ({ shop }) => shop },
  event: { when: ({ event }) => event },
  relics: { when: ({ relics }) => relics },
  aerie: { when: ({ phase }) => phase === "aerie" },
  "aerie-flight": {
    when: ({ flight }) => flight,
    before: ({ page }) => page.locator("canvas").first().waitFor(),
    after: ({ page }) => go(page, ""),
  },
  summary: {
    when: ({ summary }) => summary?.won,
    after: ({ seeDialog }) => seeDialog("challenge", "web.share.challenge"),
  },
  ending: { when: ({ summary }) => summary?.ending },
};

const MOST_MAPS = 60;

/** A bot plays the campaign, and stops for the page wherever there is something new to see. */
export async function walkCampaign(walk: Walk): Promise<void> {
  const { play, see } = walk;
  const unseen = new Map(Object.entries(SIGHTS));
  const due = (view: RpgView) => [...unseen].find(([, sight]) => sight.when(view));
  let heroId = "";
  for (let maps = 0; unseen.size > 0; maps++) {
    if (maps === MOST_MAPS) throw new Error(`The campaign never showed ${[...unseen.keys()].join(", ")}`);
    // What one hero passed by, such as a level won at the finish and not in a duel, the next may meet.
    const passedBy = !unseen.has("duel-abyss") && !unseen.has("map-abyss") && maps % 5 === 0;
    if (maps === 0 || passedBy) heroId = (await play.createHero({ name: "Ilinca", class: "mage" })).id;
    let map = await play.startMap({ heroId, mode: "campaign", seed: `walk ${maps}`, difficulty: "easy" });
    const bot = skilled();
    for (;;) {
      map = await playUntil(play, map, due, bot);
      const [name, sight] = due(map.view) ?? [];
      if (!name || !sight) break;
      unseen.delete(name);
      await show(walk, map);
      await sight.before?.(walk);
      await see(name);
      await sight.after?.(walk);
      map = await play.openMap({ gameId: map.gameId });
    }
  }
}

/** Classic, the ways to lose, and the tour. */
export async function walkClassic(walk: Walk): Promise<void> {
  const { page, text, play, find, see } = walk;
  const { id: heroId } = await play.createHero({ name: "Ștefan", class: "warrior" });
  let map = await play.startMap({ heroId, mode: "classic", seed: "walk", map: ["PNNSNN", "NENNNN", "NNNNEF"] });
  await show(walk, map);
  await see("map-classic");
  map = await playUntil(
    play,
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
    play,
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
