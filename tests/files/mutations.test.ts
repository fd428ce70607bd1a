import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInEditions } from "../../src/editions/editions.ts";
import { rewriteAccounts } from "../../src/formats/accounts/write.ts";
import { checkBackup } from "../../src/play/files/backup/check.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { Refused } from "../../src/play/service/refused.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { livedIn } from "./lived-in.ts";
import { backupOf, bytesOf, meaning, open, pathOf, said, samplePath, upload } from "./support.ts";

const numRuns = Number(process.env.RUNS ?? 240);
const samples = (folder: string) =>
  readdirSync(samplePath(folder)).map((name) => readFileSync(samplePath(`${folder}/${name}`)));
const PIECES = [
  ...'{}[],:"\\/%P\n\r\0\u001b\ufeff🦅',
  "null",
  "//",
  "/*",
  "-1",
  "1e999",
  "[]",
  "{}",
  '"__proto__"',
  "\\u",
  "\\ud800",
];

/** Pieces of a file cut out, repeated or replaced. */
const scrambled = (files: Uint8Array[]) =>
  fc
    .tuple(
      fc.constantFrom(...files),
      fc.array(
        fc.tuple(
          fc.nat(),
          fc.constantFrom(0, 0, 1, 1, 5, 60, 1e6),
          fc.oneof(fc.constantFrom("", ...PIECES).map(bytesOf), fc.uint8Array({ maxLength: 3 }), fc.nat()),
        ),
        { minLength: 1, maxLength: 3 },
      ),
    )
    .map(([file, edits]) =>
      edits.reduce((bytes: Uint8Array, [where, cut, piece]) => {
        const [at, from] = [where % (bytes.length + 1), Number(piece) % (bytes.length + 1)];
        const put = typeof piece === "number" ? bytes.subarray(from, from + 40) : piece;
        return Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
      }, file),
    );

const ODD_VALUES = [
  undefined,
  null,
  "",
  " ",
  "x",
  "__proto__",
  "constructor",
  "\u001b[2J",
  -1,
  0,
  0.5,
  1e300,
  true,
  [],
  [[]],
  [null],
  {},
  { type: 1 },
];

/** Sound JSON, with some values swapped for others. */
const reshaped = (files: Uint8Array[]) =>
  fc
    .tuple(
      fc.constantFrom(...files),
      fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD_VALUES)), { minLength: 1, maxLength: 2 }),
    )
    .map(([file, swaps]) => {
      const text = new TextDecoder().decode(file);
      let count = 0;
      JSON.parse(text, () => count++);
      const chosen = new Map(swaps.map(([where, value]) => [where % (count - 1), value]));
      let at = -1;
      return bytesOf(JSON.stringify(JSON.parse(text, (_, value) => (chosen.has(++at) ? chosen.get(at) : value))));
    });

const either = (files: Uint8Array[]) =>
  fc.oneof(scrambled(files), reshaped(files.filter((file) => /[\]}]\s*$/.test(String(file)))));

/** Only these are about a file as a whole. */
const UNPLACED =
  /^(files\.text\.(binary|compressed)|files\.backup\.header|files\.newer|bots\.replay\.|wings\.maze\.more)/;

function expectSound({ value, warnings, errors }: any) {
  expect(value === null).toBe(errors.length > 0);
  for (const { code, line, column } of errors)
    if (!UNPLACED.test(code)) expect(Math.min(line, column), code).toBeGreaterThan(0);
  expect(said([...warnings, ...errors])).not.toMatch(/(?!\n)\p{Cc}|: (files|wings|bots)\.[a-z]/u);
}

const lived = await livedIn();
const everything = bytesOf(await backupOf(lived.backend));
const own = bytesOf((await lived.service.downloadData()).file);
const replay = fromBase64((await lived.backend.store.find("replay"))[0]!.file);

describe("a mutated file gives a value or a located error", { tags: "slow" }, () => {
  it.each([
    ["accounts", either(samples("accounts"))],
    ["stories", either(samples("stories"))],
    ["maze", scrambled(samples("mazes"))],
    ["map", scrambled(["P N N S N\nN N N S N\nS N N N N\nN N N N E\nN N N N F\n"].map(bytesOf))],
    ["pack", either([readFileSync(pathOf("fixtures/pack/version-1.json"))])],
    ["replay", scrambled([replay])],
  ])("%s", (kind, files) =>
    fc.assert(
      fc.asyncProperty(files, fc.constantFrom(undefined, kind), async (bytes, expected) =>
        expectSound(await open(bytes, expected)),
      ),
      { numRuns },
    ),
  );

  it("backup", () =>
    fc.assert(
      fc.property(either([everything]), (bytes) =>
        expectSound(checkBackup(() => [bytes], { editions: [builtInEditions.newest], isTrusted: true })),
      ),
      { numRuns: numRuns / 2 },
    ));
});

it("a mutated upload is refused, or leaves an account that still opens", { tags: "slow" }, () =>
  fc.assert(
    fc.asyncProperty(reshaped([own]), fc.boolean(), async (bytes, hosted) => {
      const service = visitor(testBackend({ hosted }));
      await service.playAsGuest();
      await upload(service, "mine.json", bytes);
      for (const { id: heroId, openMap } of (await service.profile())!.heroes) {
        if (openMap) await service.openMap(openMap);
        await service
          .startMap({ heroId, mode: "campaign", replace: true })
          .catch((error) => expect(error).toBeInstanceOf(Refused));
      }
      expect((await upload(service, "mine.json", (await service.downloadData()).file)).errors).toEqual([]);
    }),
    { numRuns: numRuns / 8 },
  ),
);

it("any accounts file that can be read can be rewritten, and then says what was wanted", () =>
  fc.assert(
    fc.asyncProperty(either(samples("accounts")), fc.nat(), async (bytes, dropped) => {
      const { kind, value: file } = await open(bytes);
      if (kind !== "accounts" || !file) return;
      const fresh = { name: "Ș", class: "mage", level: 2, experience: 3 };
      const grown = (was) => ({ ...was, was, level: 7, experience: 1 });
      const wanted = file.accounts
        .map((was) => ({
          ...was,
          was,
          password: "007",
          mapsCompleted: 9,
          heroes: [...was.heroes.slice(1).reverse().map(grown), fresh],
        }))
        .toSpliced(dropped % 5, 1)
        .reverse()
        .concat({ email: "e", password: "p", name: "", country: "", favoriteGames: [], mapsCompleted: 0, heroes: [] });
      const facts = JSON.parse(
        JSON.stringify(wanted, (key, part) => (key === "was" || key === "node" ? undefined : part)),
      );
      expect(meaning(await open(rewriteAccounts(file.source.text, file, wanted), "accounts")).value).toEqual({
        accounts: facts,
      });
    }),
    { numRuns },
  ));
