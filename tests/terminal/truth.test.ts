import { describe, expect, test } from "vitest";
import { openBackend } from "../../src/cli/open-backend.ts";
import { localService } from "../../src/play/service/local.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { fileWith } from "../plain/player.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { english } from "../support/text.ts";
import type { Player } from "./player.ts";
import { type Scene, stage } from "./staging.ts";
import { start } from "./start.ts";

/** Saves with a guest's campaign at this scene. The guest has an older hero too, whom Continue must pass over. */
async function savedAt(scene: Scene) {
  const { dataDir } = await marcel(["play", "--guest", "--class", "rogue"]);
  const backend = await openBackend(dataDir, null);
  const [{ id: accountId }] = await backend.store.find("account");
  const { command } = await stage(backend, accountId, scene);
  const service = localService({ backend, accountId });
  const [game] = (await backend.store.find("game")).sort((a, b) => b.playedAt - a.playedAt);
  await service.send({ gameId: game.id, turn: game.turn, command });
  await backend.store.close();
  return dataDir;
}

describe.each([
  ["full-screen", false],
  ["plain", true],
])("the %s game tells the truth", (_name, plain) => {
  const open = (args: string[], dataDir = tempDir()) =>
    start([...args, ...(plain ? ["--plain"] : [])], { dataDir, columns: plain ? 400 : 120, rows: plain ? 200 : 40 });

  /** Gives a command as this front end takes it. */
  const give = (player: Player, line: string, ...keys: string[]) => player.press(...(plain ? [line, "Enter"] : keys));

  async function onMap(row: string): Promise<Player> {
    const player = open(["play", "--guest", "--seed", "1", "--map", fileWith("map.txt", row)]);
    await player.waitFor(plain ? /^>/m : english.say("menu.action.menu"));
    give(player, "east", "d");
    return player;
  }

  async function resumed(scene: Scene): Promise<Player> {
    const player = open([], await savedAt(scene));
    await player.sees("menu.continue");
    give(player, "1", "Enter");
    await player.waitFor("Ilinca");
    return player;
  }

  test("of a Classic blow that may be dodged", async () => {
    const player = await onMap("PEF");
    await player.waitFor(/dodge/);
  });

  test("of what fleeing costs", async () => {
    const player = await resumed({ level: 4, map: 2, until: ({ phase }) => phase === "duel" });
    await player.waitFor(/flee.*\d+ health/i);
  });

  test("of a mana potion for a hero with no pool, and of wares that are too dear", async () => {
    const player = await onMap("PSF");
    await player.waitFor("Health potion");
    await player.waitFor("restore 40 mana");
    const { shop } = (await player.saved()).view;
    const slot = shop!.findIndex(({ id }) => id === "mana") + 1;
    give(player, `buy ${slot}`, String(slot));
    await player.sees("rpg.warning.early-mana");
  });

  test("at a shrine: the other relics may return, the bag has its potions, and taking none asks", async () => {
    const until: Scene["until"] = ({ phase, hero }, events) =>
      phase === "relic" && hero.bag.length > 0 && events.some(({ type }) => type === "moved");
    const player = await resumed({ level: 4, map: 1, boon: 50, until });
    await player.waitFor("turn up again");
    const { view, turn } = await player.saved();
    const before = player.screen.split(english.content(`potion.${view.hero.bag[0].id}.name`)).length;
    give(player, "bag", "b");
    await player.waitFor(
      () => player.screen.split(english.content(`potion.${view.hero.bag[0].id}.name`)).length > before,
    );
    give(player, "leave", "0");
    await player.sees("rpg.warning.no-relic");
    expect((await player.saved()).turn).toBe(turn);
  });

  test("of the relics that giving up loses, and Back from the bestiary returns to the map", async () => {
    const until = ({ phase, hero }: RpgView) => phase === "map" && hero.relics.length > 0;
    const player = await resumed({ level: 4, map: 1, boon: 50, until });
    const relics = (await player.saved()).view.hero.relics.map((id) => english.content(`relic.${id}.name`));
    if (plain) player.press("surrender", "Enter");
    else {
      player.press("q");
      await player.pick("menu.bestiary");
      player.press("Escape", "q");
      await player.pick("menu.surrender");
    }
    await player.sees("rpg.confirm.surrender.relics", { relics: english.list(relics) });
  });

  test("a refused map size leaves no hero", async () => {
    const player = open(["play", "--guest", "--size", "900x2"]);
    expect(await player.exited).not.toBe(0);
    expect(await (await player.backend()).store.find("hero")).toEqual([]);
  });
});
