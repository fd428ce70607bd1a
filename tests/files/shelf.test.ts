import { describe, expect, it } from "vitest";
import { EVERYONE } from "../../src/play/files/records.ts";
import { shelve } from "../../src/play/files/shelf.ts";
import { testRealm, visitor } from "../support/realm.ts";
import { english } from "../support/text.ts";
import { codes, EAST, open, STARTER, sample, send, upload } from "./support.ts";

async function guestIn(realm = testRealm()) {
  const play = visitor(realm);
  await play.playAsGuest();
  return { realm, play, heroId: (await play.createHero({ name: "", class: "mage" })).id };
}

describe("the shelf", () => {
  it("holds a file once, and a changed one in the place of its namesake", async () => {
    const { play } = await guestIn();
    const outcomes = [];
    for (const [name, file] of [
      ["garden", "garden"],
      ["copy", "garden"],
      ["Garden", "tunnel"],
    ]) {
      const { tally } = await upload(play, `${name}.lay`, sample(`mazes/${file}.lay`));
      outcomes.push(Object.keys(tally.files).find((outcome) => tally.files[outcome]));
    }
    expect([outcomes, (await play.shelf()).length]).toEqual([["added", "kept", "updated"], 1]);
  });

  it.each([false, true])(
    "tells its stories on a new map, and built-in ones where it has none (with a pack: %s)",
    async (withPack) => {
      const { play, heroId } = await guestIn();
      await upload(play, "stories.json", [{ type: "EMPTY", value: "Only this." }]);
      const packId = withPack
        ? (await upload(play, "pack.json", { pack: 1, maps: JSON.parse(STARTER).maps })).item.packId
        : undefined;
      const map = await play.startMap({ heroId, mode: "classic", map: ["PNSF"], packId });
      const told = async () => english.withWords(map.words).content((await send(play, map, EAST)).view.story);
      expect(await told()).toBe("Only this.");
      expect(await told()).toMatch(/^(?!story\.|Only)\S+ /);
    },
  );

  it("lets a save keep its pack when the file changes or goes, and then lets the pack go", async () => {
    const { realm, play, heroId } = await guestIn();
    const { packId } = (await upload(play, "pack.json", STARTER)).item;
    const { gameId } = await play.startMap({ heroId, mode: "campaign", packId });
    const { item } = await upload(play, "pack.json", STARTER.replace('"Moth knight"', '"Moth king"'));
    await play.removeFromShelf({ itemId: item.id });
    expect((await realm.store.find("pack")).map(({ id }) => id)).toEqual([packId]);
    const later = visitor({ ...realm, store: { ...realm.store } });
    await later.playAsGuest();
    expect((await later.openMap({ gameId })).words!.en!["enemy.moth-knight.name"]).toBe("Moth knight");
    await play.deleteHero({ heroId });
    await upload(play, "map.txt", "PNF");
    expect(await realm.store.find("pack")).toEqual([]);
  });

  it("flies a pack's maze", async () => {
    const { play } = await guestIn();
    const { packId } = (await upload(play, "pack.json", STARTER)).item;
    expect(await play.startFlight({ maze: { type: "built-in", id: "lampshade" }, pace: 100, packId })).toMatchObject({
      ranked: false,
      status: "playing",
    });
  });

  it("takes no accounts file from a player, and nothing that is broken", async () => {
    const { play } = await guestIn();
    expect(codes((await upload(play, "a.json", sample("accounts/original.json"))).errors)).toEqual([
      "files.add.accounts",
    ]);
    expect(codes((await upload(play, "a.lay", sample("mazes/no-start.lay"))).errors)).toEqual(["wings.maze.no-bird"]);
    await expect(play.addFile({ name: "a", file: "%%%" })).rejects.toThrow("files.text.binary");
    expect(await play.shelf()).toEqual([]);
  });
});

describe("a server's shelves", () => {
  it("are each player's own, but for what the host has imported", async () => {
    const realm = testRealm({ hosted: true });
    const [ana, bob] = [await guestIn(realm), await guestIn(realm)];
    const { item } = await upload(ana.play, "pack.json", STARTER);
    const { record } = await shelve(realm, EVERYONE, "lane.txt", await open("PNF"));
    expect(await bob.play.shelf()).toMatchObject([{ name: "lane", removable: false }]);
    await expect(bob.play.removeFromShelf({ itemId: record.id })).rejects.toThrow("files.shelf.not-yours");
    await expect(bob.play.removeFromShelf({ itemId: item.id })).rejects.toThrow("files.shelf.missing");
    await expect(bob.play.startMap({ heroId: bob.heroId, mode: "classic", packId: item.packId })).rejects.toThrow(
      "files.pack.missing",
    );
    await expect(upload(visitor(realm), "a.txt", "PNF")).rejects.toThrow("play.signed-out");
  });

  it("have only so much room", async () => {
    const { play } = await guestIn(testRealm({ hosted: true }));
    const map = (number: number) =>
      upload(play, `${number}.txt`, `PF${number.toString(2).replace(/./g, (bit) => "NE"[bit])}`);
    for (let number = 0; number < 200; number++) await map(number);
    await expect(map(200)).rejects.toThrow("files.shelf.full");
  });
});
