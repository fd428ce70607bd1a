import { describe, expect, it } from "vitest";
import { EVERYONE } from "../../src/play/files/records.ts";
import { shelve } from "../../src/play/files/shelf.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";
import { codes, EAST, open, STARTER, sample, send, upload } from "./support.ts";

async function guestIn(backend = testBackend()) {
  const service = visitor(backend);
  await service.playAsGuest();
  return { backend, service, heroId: (await service.createHero({ name: "", class: "mage" })).id };
}

describe("the shelf", () => {
  it("holds a file once, and a changed one under the name of its namesake, which stays", async () => {
    const { service } = await guestIn();
    const outcomes = [];
    for (const [name, file] of [
      ["garden", "garden"],
      ["copy", "garden"],
      ["Garden", "tunnel"],
    ]) {
      const { tally } = await upload(service, `${name}.lay`, sample(`mazes/${file}.lay`));
      outcomes.push(Object.keys(tally.files).find((outcome) => tally.files[outcome]));
    }
    expect([outcomes, (await service.shelf()).length]).toEqual([["added", "kept", "updated"], 2]);
  });

  it.each([false, true])(
    "tells its stories on a new map, and built-in ones where it has none (with a pack: %s)",
    async (withPack) => {
      const { service, heroId } = await guestIn();
      await upload(service, "stories.json", [{ type: "EMPTY", value: "Only this." }]);
      const packId = withPack
        ? (await upload(service, "pack.json", { pack: 1, maps: JSON.parse(STARTER).maps })).item.packId
        : undefined;
      const map = await service.startMap({ heroId, mode: "classic", map: ["PNSF"], packId });
      const told = async () => english.withWords(map.words).content((await send(service, map, EAST)).view.story);
      expect(await told()).toBe("Only this.");
      expect(await told()).toMatch(/^(?!story\.|Only)\S+ /);
    },
  );

  it("lets a save keep its pack when the file changes or goes, and then lets the pack go", async () => {
    const { backend, service, heroId } = await guestIn();
    const { packId } = (await upload(service, "pack.json", STARTER)).item;
    const { gameId } = await service.startMap({ heroId, mode: "campaign", packId });
    await upload(service, "pack.json", STARTER.replace('"Moth knight"', '"Moth king"'));
    for (const { id } of await service.shelf()) await service.removeFromShelf({ itemId: id });
    expect((await backend.store.find("pack")).map(({ id }) => id)).toEqual([packId]);
    const later = visitor({ ...backend, store: { ...backend.store } });
    await later.playAsGuest();
    expect((await later.openMap({ gameId })).words!.en!["enemy.moth-knight.name"]).toBe("Moth knight");
    await service.deleteHero({ heroId });
    await upload(service, "map.txt", "PNF");
    expect(await backend.store.find("pack")).toEqual([]);
  });

  it("flies a pack's maze", async () => {
    const { service } = await guestIn();
    const { packId } = (await upload(service, "pack.json", STARTER)).item;
    expect(await service.startFlight({ maze: { type: "built-in", id: "lampshade" }, pace: 100, packId })).toMatchObject(
      {
        ranked: false,
        status: "playing",
      },
    );
  });

  it("takes no accounts file from a player, and nothing that is broken", async () => {
    const { service } = await guestIn();
    expect(codes((await upload(service, "a.json", sample("accounts/original.json"))).errors)).toEqual([
      "files.add.accounts",
    ]);
    expect(codes((await upload(service, "a.lay", sample("mazes/no-start.lay"))).errors)).toEqual([
      "wings.maze.no-bird",
    ]);
    await expect(service.addFile({ name: "a", file: "%%%" })).rejects.toThrow("files.text.binary");
    expect(await service.shelf()).toEqual([]);
  });
});

describe("a server's shelves", () => {
  it("are each player's own, but for what the host has imported", async () => {
    const backend = testBackend({ hosted: true });
    const [ana, bob] = [await guestIn(backend), await guestIn(backend)];
    const { item } = await upload(ana.service, "pack.json", STARTER);
    const { record } = await shelve(backend, EVERYONE, "lane.txt", await open("PNF"));
    expect(await bob.service.shelf()).toMatchObject([{ name: "lane", removable: false }]);
    await expect(bob.service.removeFromShelf({ itemId: record.id })).rejects.toThrow("files.shelf.not-yours");
    await expect(bob.service.removeFromShelf({ itemId: item.id })).rejects.toThrow("files.shelf.missing");
    await expect(bob.service.startMap({ heroId: bob.heroId, mode: "classic", packId: item.packId })).rejects.toThrow(
      "files.pack.missing",
    );
    await expect(upload(visitor(backend), "a.txt", "PNF")).rejects.toThrow("play.signed-out");
  });

  it("have only so much room", async () => {
    const { service } = await guestIn(testBackend({ hosted: true }));
    const map = (number: number) =>
      upload(service, `${number}.txt`, `PF${number.toString(2).replace(/./g, (bit) => "NE"[bit])}`);
    for (let number = 0; number < 200; number++) await map(number);
    await expect(map(200)).rejects.toThrow("files.shelf.full");
  });
});

describe("a pack on the shelf", () => {
  it("brings its enemy to Classic", async () => {
    const { service, heroId } = await guestIn();
    const { packId } = (await upload(service, "pack.json", STARTER)).item;
    const met = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const map = await service.startMap({
        heroId,
        mode: "classic",
        map: ["PEF"],
        seed: `${seed}`,
        packId,
        replace: true,
      });
      met.add((await send(service, map, EAST)).view.duel.enemy.id);
    }
    expect(met).toContain("moth-knight");
    expect(met.size).toBeGreaterThan(1);
  });
});
