import { describe, expect, it } from "vitest";
import { changeAccount } from "../../src/play/service/accounts/account.ts";
import { Refused } from "../../src/play/service/refused.ts";
import { checkRequest } from "../../src/server/requests.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { packOfStories, walledInEagles } from "../support/heavy.ts";
import { account, hero, open, STARTER, upload } from "./support.ts";

// The numbers are written out as the docs state them, and not imported, so that neither can change alone.

const MB = 2 ** 20;
const times = <Item>(count: number, make: (at: number) => Item) => Array.from({ length: count }, (_, at) => make(at));
const text = (length: number) => "ș".repeat(length);

const {
  enemies: [enemy],
  relics: [relic],
  stories: [story],
  maps: [map],
  mazes: [maze],
} = JSON.parse(STARTER);
const heal = { type: "heal", amount: 10 };
const potion = { id: "tea", name: "Tea", price: 1, weight: 1, effects: [heal] };
const choice = { id: "go", label: "Go", result: "Gone." };
const event = { id: "well", name: "Well", choices: [choice] };
const many = (count: number, entry: object) => times(count, (at) => ({ ...entry, id: `entry-${at}` }));
const pack = (tables: object) => JSON.stringify({ pack: 1, ...tables });
const accounts = (fields: object, more = {}) => JSON.stringify({ accounts: [account("a@b.c", "p", fields)], ...more });
const special = (effects: object[]) =>
  pack({ enemies: [{ ...enemy, specials: enemy.specials.with(0, { ...enemy.specials[0], effects }) }] });
const withEagles = (count: number) => `P.${"G".repeat(count)}\n${"%".repeat(count + 2)}`;

const FILES: [what: string, most: number, file: (size: number) => string][] = [
  ["bytes", 20 * MB, (size) => accounts({}).replace("{", `{${"\n".repeat(size - accounts({}).length)}`)],
  ["accounts", 10_000, (size) => JSON.stringify({ accounts: times(size, (at) => account(`${at}@b.c`, "p")) })],
  ["levels of nesting", 64, (size) => accounts({}, { $x: JSON.parse("[".repeat(size - 1) + "]".repeat(size - 1)) })],
  ["heroes", 1000, (size) => accounts({ characters: times(size, () => hero("Tor")) })],
  ["favourite games", 200, (size) => accounts({ favorite_games: times(size, String) })],
  ["a name", 100, (size) => accounts({ name: text(size) })],
  ["a country", 100, (size) => accounts({ country: text(size) })],
  ["a favourite game", 200, (size) => accounts({ favorite_games: [text(size)] })],
  ["an e-mail", 254, (size) => accounts({ credentials: { email: text(size), password: "p" } })],
  ["a password", 1024, (size) => accounts({ credentials: { email: "a@b.c", password: text(size) } })],
  ["a level", 9999, (size) => accounts({ characters: [hero("Tor", size)] })],
  ["experience", 1_000_000, (size) => accounts({ characters: [hero("Tor", 1, size)] })],
  ["stories", 100_000, (size) => JSON.stringify({ stories: times(size, () => ({ type: "EMPTY", value: "A." })) })],
  ["a story", 5000, (size) => JSON.stringify({ stories: [{ type: "EMPTY", value: text(size) }] })],
  ["a map's columns", 200, (size) => "PF".padEnd(size, "N")],
  ["a map's rows", 200, (size) => `PF${"\nNN".repeat(size - 1)}`],
  ["a maze's columns", 256, (size) => `${"P.".padEnd(size, "%")}\n${"%".repeat(size)}`],
  ["a maze's rows", 256, (size) => `P.${"\n%%".repeat(size - 1)}`],
  ["eagles", 64, withEagles],
  ...Object.entries({
    enemies: enemy,
    potions: potion,
    relics: { ...relic, hooks: [] },
    events: event,
    maps: map,
    mazes: maze,
  }).map(([table, entry]): (typeof FILES)[number] => [
    `a pack's ${table}`,
    1000,
    (size) => pack({ [table]: many(size, entry) }),
  ]),
  ["a pack's stories", 100_000, (size) => pack({ stories: many(size, story) })],
  ["an entry's name", 60, (size) => pack({ potions: [{ ...potion, name: text(size) }] })],
  ["an entry's about", 500, (size) => pack({ potions: [{ ...potion, about: text(size) }] })],
  ["an event's choices", 4, (size) => pack({ events: [{ ...event, choices: many(size, choice) }] })],
  ["specials", 3, (size) => pack({ enemies: [{ ...enemy, specials: many(size, enemy.specials[0]) }] })],
  ["an enemy's health", 1000, (health) => pack({ enemies: [{ ...enemy, health }] })],
  ["effects in a list", 8, (size) => special(times(size, () => heal))],
  ["hits in a list", 10, (size) => special([5, size - 5].map((hits) => ({ type: "damage", amount: 1, hits })))],
  ["effects of all relics", 500, (size) => pack({ relics: many(size, relic) })],
  ["a modifier", 500, (percent) => pack({ relics: [{ ...relic, modifiers: [{ stat: "dealt", percent }] }] })],
];

describe("a file may hold", { tags: "slow" }, () => {
  it.each(FILES)("%s: %i, and no more", async (_, most, file) => {
    expect((await open(file(most))).errors).toEqual([]);
    expect((await open(file(most + 1))).errors).not.toEqual([]);
  });

  // These two count some of the punctuation around a value too.
  it.each<[string, (size: number) => unknown]>([
    ["values", (size) => Array(size).fill(0)],
    ["characters in one text", (size) => "x".repeat(size)],
  ])("2,000,000 %s, and no more", async (_, value) => {
    expect((await open(accounts({}, { $x: value(2_000_000 - 50) }))).errors).toEqual([]);
    expect((await open(accounts({}, { $x: value(2_000_000 + 1) }))).errors).not.toEqual([]);
  });

  it("1,000 listed errors, and then a line that says there are more", async () => {
    const errors = async (count: number) =>
      (await open(JSON.stringify({ stories: Array(count).fill({ type: "?", value: "A." }) }))).errors;
    expect([(await errors(1000)).length, (await errors(1500)).length]).toEqual([1000, 1001]);
  });
});

type Attempt = (service: any, size: number) => Promise<unknown>;
const oneByOne =
  (step: (service: any, at: number) => Promise<unknown>): Attempt =>
  async (service, size) => {
    for (let at = 0; at < size; at++) await step(service, at);
  };
const clean = (added: any) =>
  added.errors.length > 0 ? Promise.reject(new Refused("invalid", added.errors[0].code)) : added;

const SERVER: [what: string, most: number, attempt: Attempt][] = [
  ["characters of a login", 254, (service, size) => service.editAccount({ login: text(size) })],
  ["characters of a password", 1024, (service, size) => service.changePassword({ current: "p", next: text(size) })],
  ["characters of a seed", 10_000, (service, size) => service.startTour({ class: "mage", seed: text(size) })],
  ["heroes", 1000, oneByOne((service) => service.createHero({ name: "", class: "mage" }))],
  [
    "files on a shelf",
    200,
    oneByOne((service, at) => upload(service, `${at}.lay`, `P.${"%".repeat(at + 1)}\n%%`).then(clean)),
  ],
  [
    "megabytes on a shelf",
    25,
    async (service, size) => {
      for (const part of [10, size - 10.1])
        await upload(service, "tales.json", packOfStories(part, `${part}`)).then(clean);
    },
  ],
  [
    "names in one createAccounts",
    100,
    (service, size) => service.createAccounts({ names: times(size, (at) => `Pupil ${at}`) }),
  ],
  [
    "challenges",
    200,
    oneByOne((service, at) =>
      service.setChallenge({ title: `${at}`, game: { kind: "rpg", mode: "classic", class: "mage" } }),
    ),
  ],
  [
    "minutes of flight in one save",
    120,
    async (service, size) => {
      const { gameId } = await service.startFlight({ maze: { type: "rows", rows: walledInEagles(4, 0) }, pace: 100 });
      await service.saveFlight({ gameId, turn: 0, commands: Array(size).fill({ type: "run", ticks: 3600 }) });
    },
  ],
  [
    "bytes of a player's backup",
    48 * MB,
    async (_, size) => checkRequest("addFile", { name: "mine.json", file: Buffer.alloc(size).toString("base64") }),
  ],
];

describe("a server takes", { tags: "slow" }, () => {
  async function host() {
    const backend = testBackend({ hosted: true });
    const service = visitor(backend);
    await changeAccount(backend, (await service.register({ login: "ana", password: "p" })).id, () => ({
      role: "host",
    }));
    return service;
  }

  it.each(SERVER)("%s: %i, and no more", async (_, most, attempt) => {
    await attempt(await host(), most);
    await expect(attempt(await host(), most + 1)).rejects.toBeInstanceOf(Refused);
  });
});
