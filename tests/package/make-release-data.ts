// npx tsx tests/package/make-release-data.ts CHECKOUT: has a checkout of release 1.0.0 leave games open in every
// store, and then play each to its end. It runs that release's code alone, so the result is what players really have.
import "fake-indexeddb/auto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { dumpBrowserSaves } from "./browser-saves.ts";

const FOLDER = "tests/fixtures/release-1";
const checkout = resolve(process.argv[2] ?? "");
const released = (path: string) => import(join(checkout, path));
const { testBackend, visitor } = await released("tests/support/realm.ts");
const { backupOf, upload } = await released("tests/files/support.ts");
const { rpgBots } = await released("src/bots/rpg/built-in.ts");
const { wingsBots } = await released("src/bots/wings/built-in.ts");
const { botTools } = await released("src/bots/tools.ts");
const { rulebookOf } = await released("src/play/files/rulebook.ts");
const { playerBackup } = await released("src/play/files/backup/export.ts");
const { remove, update } = await released("src/play/store.ts");

const pack = JSON.parse(readFileSync(join(checkout, "tests/fixtures/pack/version-1.json"), "utf8"));
pack.events[0].choices[0].effects.push({ type: "potion", potion: "elixir" });

/** Ids and seeds come from here, so that every store holds the same games. */
function fixDice(): void {
  const { random } = botTools("ids");
  crypto.getRandomValues = (bytes: any) => bytes.map(() => random(256));
}

/** Lets `skilled` play until `stop` holds or the map ends. */
async function playMap(play: any, map: any, stop = (_view: any, _turn: number) => false) {
  const bot = rpgBots.skilled(botTools("bot"));
  const turns = [];
  let { turn, view } = map;
  while (view.status === "playing" && !stop(view, turn)) {
    const legal = view.options.flatMap((option: any) => (option.refusal ? [] : option.command));
    const command = bot({ view, legal });
    const played = await play.send({ gameId: map.gameId, turn, command });
    turns.push({ command, events: played.events });
    ({ turn, view } = played);
  }
  return { turns, view };
}

async function fly(play: any, flight: any, most = Number.POSITIVE_INFINITY) {
  const { wings } = rulebookOf(null);
  const bot = wingsBots.skilled(botTools("bot"));
  const state = wings.restore(flight.snapshot);
  const commands = [];
  while (wings.status(state) === "playing" && commands.length < most) {
    commands.push(bot({ view: wings.view(state), legal: wings.legal(state) }));
    wings.apply(state, commands.at(-1));
  }
  await play.saveFlight({ gameId: flight.gameId, turn: flight.turn, commands });
  return commands;
}

async function leaveGamesOpen(realm: any) {
  fixDice();
  const play = visitor(realm);
  const { id: accountId } = await play.register({ login: "ana", name: "Ana", password: "acorn-path" });
  await realm.store.commit([update("account", await realm.store.get("account", accountId), { role: "host" })]);
  const { packId } = (await upload(play, "pack.json", pack)).item;
  const maps: Record<string, string> = {};
  const flights: Record<string, string> = {};

  async function openUntil(name: string, map: any, stop: (view: any, turn: number) => boolean) {
    maps[name] = map.gameId;
    return (await playMap(play, map, stop)).view.status === "playing";
  }
  async function campaign(name: string, heroClass: string, stop: (view: any, map: number) => boolean, more = {}) {
    const { id: heroId } = await play.createHero({ name, class: heroClass });
    for (let isThere = false; !isThere; ) {
      const map = await play.startMap({ heroId, mode: "campaign", seed: name, difficulty: "easy", ...more });
      const { progress } = (await realm.store.get("hero", heroId)).campaign;
      isThere = await openUntil(name, map, (view) => stop(view, progress.map));
    }
    return heroId;
  }
  async function pause(name: string, flight: any) {
    flights[name] = flight.gameId;
    await fly(play, flight, 12);
  }
  const midDuel = (view: any) => view.phase === "duel" && view.duel.enemy.health < view.duel.enemy.maxHealth;

  const { id: heroId } = await play.createHero({ name: "classic duel", class: "warrior" });
  await openUntil("classic duel", await play.startMap({ heroId, mode: "classic", seed: "duel" }), midDuel);
  await campaign("boss", "warrior", (view) => midDuel(view) && view.duel.enemy.rank === "boss");
  await campaign("relic offer", "mage", (view, map) => map >= 5 && view.phase === "relic");
  await campaign("aerie", "rogue", (view) => view.flight?.view.tick > 0);
  await campaign("pack duel", "rogue", midDuel, { packId });
  const resting = await campaign("resting", "rogue", (_view, map) => map === 5);
  await playMap(play, await play.openMap({ gameId: maps.resting }));
  delete maps.resting;
  // The maps on the way there would only make the files large.
  const history = await play.history();
  await realm.store.commit(
    history.slice(2).flatMap(({ replayId: id }: any) => [remove("history", id), remove("replay", id)]),
  );

  const maze = { type: "built-in", id: (await play.mazes({}))[0].id };
  await fly(play, await play.startFlight({ maze, pace: "step" }));
  await pause(
    "flight",
    await play.startFlight({ maze: { type: "built-in", id: (await play.mazes({}))[1].id }, pace: "step" }),
  );
  await pause("daily flight", await play.startDailyFlight({ pace: "step" }));
  await openUntil("daily", await play.startDailyMap(), midDuel);
  const game = { kind: "rpg", mode: "classic", class: "mage" };
  const { id: challengeId } = await play.setChallenge({ title: "Friday", seed: "friday", game });
  const firstTry = await playMap(play, await play.startChallengeMap({ challengeId }));
  await openUntil("challenge", await play.startChallengeMap({ challengeId }), midDuel);
  return { play, accountId, maps, flights, resting, challengeId, firstTry, mazeId: maze.id };
}

/** What the release shows of each open game, and what happens as it is played to its end. */
async function endings(realm: any, { play, accountId, maps, flights, resting, challengeId, firstTry, mazeId }: any) {
  const entryOf = async (id: string) => (await realm.store.get("history", id)).entry;
  const finish = async (map: any) => {
    const { turns, view } = await playMap(play, map);
    return { gameId: map.gameId, saved: map.view, turns, ended: view, entry: await entryOf(map.gameId) };
  };
  const ends: any = { now: realm.now(), accountId, challengeId, mazeId, maps: {}, flights: {} };
  for (const [name, gameId] of Object.entries(maps)) ends.maps[name] = await finish(await play.openMap({ gameId }));
  for (const [name, gameId] of Object.entries<string>(flights)) {
    const commands = await fly(play, await play.openFlight({ gameId }));
    ends.flights[name] = { gameId, commands, entry: await entryOf(gameId) };
  }
  ends.nextMap = { heroId: resting, ...(await finish(await play.startMap({ heroId: resting, mode: "campaign" }))) };
  return { ...ends, challengeTurns: firstTry.turns };
}

// A folder that exists stands for what players already have, so this fails rather than write over it.
mkdirSync(FOLDER);
const keep = (name: string, content: string | Uint8Array) => writeFileSync(join(FOLDER, name), content);
keep("pack.json", JSON.stringify(pack));

const scratch = mkdtempSync(join(tmpdir(), "marcel-release-"));
const sqlite = await (await released("src/store/sqlite.ts")).openSqliteStore(join(scratch, "marcel.db"));
await leaveGamesOpen(testBackend({ store: sqlite }));
await sqlite.close();
keep("marcel.db.gz", gzipSync(readFileSync(join(scratch, "marcel.db"))));
rmSync(scratch, { recursive: true });

const { openIndexedDbStore } = await released("src/store/indexed-db.ts");
const realm = testBackend({ store: await openIndexedDbStore("wings-of-marcel") });
const open = await leaveGamesOpen(realm);
keep("browser.json.gz", gzipSync(JSON.stringify(await dumpBrowserSaves())));
keep("backup.json.gz", gzipSync(await backupOf(realm)));
keep("player-backup.json.gz", gzipSync(await playerBackup(realm, await realm.store.get("account", open.accountId))));
const ends = await endings(realm, open);
keep("endings.json.gz", gzipSync(JSON.stringify(ends)));
for (const [name, { gameId }] of Object.entries<any>({ ...ends.maps, ...ends.flights })) {
  keep(`${name.replace(" ", "-")}.replay`, Buffer.from((await realm.store.get("replay", gameId)).file, "base64"));
}
