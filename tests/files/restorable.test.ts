import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changeAccount } from "../../src/play/service/accounts/account.ts";
import { Refused } from "../../src/play/service/refused.ts";
import { checkedOnTheWayIn } from "../../src/play/service/schemas/records.ts";
import { add } from "../../src/play/service/store.ts";
import { checkRequest } from "../../src/server/requests.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { livedIn } from "./lived-in.ts";
import { backupOf, codes, contents, HIVE, restoring, STARTER, sample, upload, winMap } from "./support.ts";

const oddText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...'aZ0 \n\r\t\0\u001b\u200b\u202e\u2028ȘİẞঅনﷺΩ🦅"\\', "\ud800"), maxLength: 6 }),
  fc.constantFrom("en\n", "__proto__", "🦅".repeat(60), "x".repeat(64), "ﷺ".repeat(100)),
);

/** A pack, with one of its texts replaced or added to. */
const oddPack = fc
  .tuple(fc.constantFrom(STARTER, HIVE), fc.nat(), oddText, fc.boolean())
  .map(([pack, which, text, adds]) => {
    const count = pack.match(/(?<=[:[,]\s*)"[^"]*"(?!\s*:)/g)!.length;
    let seen = 0;
    const change = (old: string) => (seen++ === which % count ? (adds ? old + text : text) : old);
    return JSON.parse(pack, (_, value) => (typeof value === "string" ? change(value) : value));
  });

const base64 = (value: unknown) => Buffer.from(JSON.stringify(value)).toString("base64");
const call = (method: string, request: fc.Arbitrary<object>) => fc.tuple(fc.constant(method), request);

const anyCall = fc.oneof(
  call(
    "editAccount",
    fc.record(
      { login: oddText, name: oddText, email: oddText, favoriteGames: fc.array(oddText) },
      { requiredKeys: [] },
    ),
  ),
  call(
    "saveSettings",
    fc.record({ lang: oddText, keys: fc.record({ north: fc.array(oddText) }), watchable: fc.boolean() }),
  ),
  call("createHero", fc.record({ name: oddText, class: fc.constant("mage") })),
  call("createHero", fc.record({ name: oddText, class: fc.constant("beekeeper") })),
  call("editHero", fc.record({ name: oddText })),
  call(
    "startMap",
    fc.record({
      mode: fc.constantFrom("classic", "campaign"),
      seed: oddText,
      tag: oddText,
      replace: fc.constant(true),
    }),
  ),
  call("startTour", fc.record({ class: fc.constant("rogue"), seed: oddText })),
  call(
    "startFlight",
    fc.record({
      maze: oddText.map((odd) => ({ type: "rows", rows: [`P.${odd}`] })),
      pace: fc.constant(100),
      seed: oddText,
    }),
  ),
  call("setChallenge", fc.record({ title: oddText, seed: oddText, game: fc.constant({ kind: "wings" }) })),
  call("addFile", fc.record({ name: oddText, file: oddPack.map(base64) })),
  call("addFile", fc.record({ name: oddText, file: oddText.map((value) => base64([{ type: "EMPTY", value }])) })),
);

it("whatever the service accepts comes back from a backup unchanged", { tags: "slow" }, () =>
  fc.assert(
    fc.asyncProperty(fc.array(anyCall, { minLength: 3, maxLength: 10 }), async (calls) => {
      const backend = testBackend({ hosted: true });
      const service: any = visitor(backend);
      const { id } = await service.register({ login: "ana", password: "feathers" });
      await changeAccount(backend, id, () => ({ role: "host" }));
      const { id: heroId } = await service.createHero({ name: "Ana", class: "warrior" });
      const { packId } = (await upload(service, "hive.json", HIVE)).item;
      for (const [method, given] of calls) {
        const fields = method === "createHero" ? { ...given, packId } : given;
        try {
          const request = /^(editHero|startMap)$/.test(method) ? { heroId, ...fields } : fields;
          await service[method](checkRequest(method as any, request));
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
        }
      }
      const fresh = testBackend();
      expect(await restoring(fresh, await backupOf(backend))).toMatchObject({ errors: [], warnings: [] });
      expect(await contents(fresh.store)).toEqual(await contents(backend.store));
      expect(await upload(service, "mine.json", (await service.downloadData()).file)).toMatchObject({
        errors: [],
        warnings: [],
      });
    }),
    { numRuns: 150 },
  ),
);

it("a server stores no new record that a backup would refuse", async () => {
  const commit = checkedOnTheWayIn(testBackend().store.commit);
  await commit([add("secret", { id: "good", value: "hush" })]);
  await expect(commit([add("secret", { id: "line\nbreak", value: "hush" })])).rejects.toMatchObject({
    values: { key: "id" },
  });
});

it("the highest count that an upload can bring leaves room to play on", async () => {
  const backend = testBackend({ hosted: true });
  const service = visitor(backend);
  await service.playAsGuest();
  const { file } = await service.downloadData();
  await upload(service, "mine.json", file.replace('"mapsCompleted":0', `"mapsCompleted":${Number.MAX_SAFE_INTEGER}`));
  await winMap(service, (await service.createHero({ name: "", class: "mage" })).id);
  expect((await restoring(testBackend(), await backupOf(backend))).warnings).toEqual([]);
});

describe("what release 1.0.0 let in", () => {
  async function withFiveChoices() {
    const { backend, service } = await livedIn();
    const [event] = JSON.parse(sample("packs/five-choices.json")).events;
    const events = [
      { about: "", icon: "", ...event, choices: event.choices.map((each: any) => ({ effects: [], ...each })) },
    ];
    const spoil = (backup: string) =>
      backup
        .replace('"pack":{"pack":2,', `"pack":{"pack":1,"events":${JSON.stringify(events)},`)
        .replace('"settings":{', '$&"lang":"en\\n",');
    return { everything: spoil(await backupOf(backend)), own: spoil((await service.downloadData()).file) };
  }

  it("restores whole: a pack with five choices, and a language with a line break", async () => {
    const fresh = testBackend();
    expect(await restoring(fresh, (await withFiveChoices()).everything)).toMatchObject({ errors: [], warnings: [] });
    expect((await fresh.store.find("pack"))[0]!.pack.events![0]!.choices).toHaveLength(5);
  });

  it("costs only that pack when it is uploaded to a server", async () => {
    const service = visitor(testBackend({ hosted: true }));
    await service.playAsGuest();
    const { errors, warnings } = await upload(service, "mine.json", (await withFiveChoices()).own);
    expect([errors, codes(warnings)[0]]).toEqual([[], "files.backup.record"]);
    expect([(await service.profile())!.heroes.length, (await service.shelf()).length]).toEqual([3, 1]);
  });
});

it("a record that the game can't use costs that record and a warning, and keeps its bytes", async () => {
  const { backend } = await livedIn();
  const backup = (await backupOf(backend)).replace('"title":"Friday"', '"title":7');
  const fresh = testBackend();
  for (let times = 0; times < 2; times++)
    expect(codes((await restoring(fresh, backup)).warnings)).toEqual(["files.backup.record"]);
  const { aside, ...restored } = await contents(fresh.store);
  expect({ ...restored, aside: [] }).toEqual({ ...(await contents(backend.store)), challenge: [] });
  expect(aside.map(({ bytes }: any) => JSON.parse(atob(bytes)).title)).toEqual([7]);
});
