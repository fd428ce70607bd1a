import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openBackend } from "../../src/cli/open-backend.ts";
import { localService } from "../../src/play/service/local.ts";
import type { Settings } from "../../src/play/service/settings.ts";
import type { MessageKey } from "../../src/text/keys.ts";
import { heroLabel, nameOf, placeName } from "../../src/text/rpg/names.ts";
import { scenePassage } from "../../src/text/rpg/scene.ts";
import type { Text, Values } from "../../src/text/text.ts";
import type { TerminalOptions } from "../support/terminal.ts";
import { keysOf, Player, YES } from "./player.ts";
import { type Scene, stage } from "./staging.ts";
import { runs } from "./walk-runs.ts";

/** Called with each screen on show. */
export type Look = (name: string, player: Player) => void;

/** Everything that the walk types or imports, which no language translates. */
export const TYPED = { login: "ana", password: "pene de aur", name: "Ștefan", hero: "Ilinca", maze: "garden" };

const has = (type: string) => (_view, events) => events.some((event) => event.type === type);

export class Walk {
  readonly player: Player;
  readonly #look: Look;

  constructor(player: Player, look: Look) {
    this.player = player;
    this.#look = look;
  }

  /** Presses the keys, waits for the message and looks at the screen. */
  async at(name: string, keys: string[], message: MessageKey | { words: string }, values?: Values): Promise<void> {
    const { player } = this;
    const before = player.screen;
    player.press(...keys);
    const words = typeof message === "string" ? player.text.say(message, values) : message.words;
    await player.waitFor(() => player.shows(words) && (keys.length === 0 || player.screen !== before));
    if (name) this.#look(name, player);
  }

  async back(times = 1): Promise<void> {
    for (let time = 0; time < times; time++) await this.at("", ["Escape"], { words: "" });
  }

  async open(name: string, item: MessageKey, message: MessageKey, values?: Values): Promise<void> {
    await this.player.pick(item);
    await this.at(name, [], message, values);
  }

  async openEntry(name: string, entry: Parameters<Player["open"]>[0], message: MessageKey): Promise<void> {
    await this.player.open(entry);
    await this.at(name, [], message);
  }

  async accountId(): Promise<string> {
    return (await (await this.player.backend()).store.find("account", {}))[0].id;
  }

  /** From the title menu into a scene. */
  async enter(scene: Scene, celebrating = false) {
    const { player } = this;
    const { view, command } = await stage(await player.backend(), await this.accountId(), scene);
    await player.pick("menu.continue");
    if (view.opening) player.press("Enter");
    const after = await player.turn(keysOf(view, command));
    if (after.hero.level > view.hero.level && !celebrating) {
      await player.sees("terminal.levelUp");
      await this.back();
    }
    return after;
  }

  async leave(): Promise<void> {
    await this.at("", ["q"], "menu.save-and-leave");
    await this.player.pick("menu.save-and-leave");
  }
}

async function firstGame(walk: Walk): Promise<void> {
  const { player } = walk;
  const { text } = player;
  await walk.at("title", [], "menu.play.about");
  await walk.at("help", ["?"], "rpg.help.goal.text");
  await walk.back();
  await walk.openEntry("class", "new-game", "menu.hero.class");
  await walk.at("opening", ["3"], "terminal.hint.continue");
  await walk.at("map", ["Enter"], "menu.action.explore");
  await walk.at("wrong-key", ["m"], "terminal.wrongKey", { key: "M", help: "?" });
  await walk.at("map-help", ["?"], "rpg.cell.aerie");
  player.press("PageDown", "PageDown");
  await walk.at("map-help-end", [], "rpg.help.falling.text");
  await walk.back();
  await player.turn(["x"]);
  await walk.at("travel", ["t"], "terminal.hint.nextPlace");
  await walk.back();
  await walk.at("bag", ["b"], { words: nameOf(text, "potion", "health") });
  await walk.back();
  await walk.at("menu", ["Escape"], "menu.surrender");
  await walk.open("hero-sheet", "terminal.menu.hero", "rpg.sheet.no-pool");
  await walk.back(2);
  await walk.open("log", "terminal.log", "terminal.hint.continue");
  await walk.back(2);
  await walk.open("settings", "menu.settings", "menu.setting.lang.about");
  await walk.open("keys", "menu.setting.keys", "menu.action.north");
  await walk.at("key-prompt", ["Enter"], "terminal.keys.press");
  await walk.back(4);
  await walk.open("surrender", "menu.surrender", "rpg.confirm.surrender");
  await walk.at("summary-lost", YES, "rpg.summary.kept");
  await walk.open("create-account", "menu.account.keep", "menu.field.password-again");
  player.fill(TYPED.login, TYPED.password, "");
  await walk.at("form-fault", [], "menu.account.passwords-differ");
  // The cursor is back on the password.
  player.fill(TYPED.password, TYPED.password);
  await player.waitFor(() => !player.shows(text.say("menu.field.password-again")));
  await player.pick("terminal.summary.leave");
}

async function scenes(walk: Walk): Promise<void> {
  const { player } = walk;
  const { text } = player;
  for (const [seek, phase] of [
    ["shop", "shop"],
    ["event", "event"],
    ["shrine", "relic"],
    ["aerie", "aerie"],
  ] as const) {
    const view = await walk.enter({
      level: 12,
      map: 6,
      boon: 50,
      seek,
      until: (view) => view.phase === phase,
    });
    await walk.at(phase, [], "terminal.hint.select");
    await player.waitFor(scenePassage(text, view).title);
    await walk.leave();
  }
  for (const [name, level, map] of [
    ["fen", 2, 2],
    ["forge", 12, 7],
    ["peaks", 22, 10],
    ["abyss", 28, 13],
  ] as const) {
    const until = (view, events) =>
      view.phase === "map" &&
      view.enemies.length > 1 &&
      view.map.cells.split("?").length < 35 &&
      has("moved")(view, events);
    const view = await walk.enter({ level, map, boon: 200, until });
    await walk.at(name, [], { words: placeName(text, view) });
    if (name === "peaks") {
      await walk.at("inspect", ["v"], "terminal.hint.nextPlace");
      await walk.at("enemy-sheet", ["Enter"], "rpg.enemy.odds");
      await walk.back(2);
    }
    await walk.leave();
  }
  for (const [name, level, map] of [
    ["duel", 1, 1],
    ["boss", 26, 12],
  ] as const) {
    const view = await walk.enter({
      level,
      map,
      boon: name === "boss" ? 200 : 10,
      until: ({ duel }) => duel?.round === 3 && (name === "duel" || duel.enemy.rank === "boss"),
    });
    await walk.at(name, [], { words: scenePassage(text, view).title });
    await walk.at(`${name}-sheet`, ["v"], "rpg.enemy.odds");
    await walk.back();
    await walk.leave();
  }
  await walk.enter({ level: 2, map: 1, until: has("level-up") }, true);
  await walk.at("level-up", [], "terminal.levelUp");
  await walk.back();
  await walk.leave();
  await walk.enter({ level: 9, map: 4, boon: 200, until: has("awakened") }, true);
  await walk.at("awakening", [], { words: text.say("rpg.level-up.awakening").toLocaleUpperCase(text.lang) });
  await walk.back();
  await walk.leave();
  const fallen = await walk.enter({ level: 5, map: 3, boon: -80, until: has("fell") });
  await walk.at("fallen", [], "rpg.scene.fallen");
  await walk.at("advice", keysOf(fallen, { type: "decline" }), "runs.advice");
  await walk.at("recap", ["Enter"], "rpg.summary.score");
  await walk.back();
  for (const [name, map] of [
    ["closing", 4],
    ["ending", 12],
  ] as const) {
    await walk.enter({
      level: 26,
      map,
      boon: 200,
      until: (view) => view.status === "won",
    });
    await walk.at(name, [], "terminal.hint.continue");
    await walk.at(`summary-${name}`, ["Enter"], "rpg.summary.score");
    await walk.back();
  }
}

async function heroes(walk: Walk): Promise<void> {
  const { player } = walk;
  await walk.openEntry("heroes", "heroes", "menu.hero.choose");
  await walk.at("", ["End", "Enter"], "menu.hero.class");
  await walk.at("hero-name", ["2"], "terminal.hero.name.about");
  player.fill(TYPED.name);
  await walk.at("hero-menu", [], "menu.hero.hide");
  await walk.open("difficulty", "menu.campaign.begin", "menu.difficulty");
  await walk.back();
  await walk.at("", ["1"], "menu.hero.hide");
  await walk.open("classic", "menu.classic", "menu.action.travel");
  await walk.leave();
  await walk.at("", ["1"], "menu.hero.hide");
  const name = heroLabel(player.text, { name: TYPED.name, class: "rogue", level: 1 });
  await walk.open("delete-hero", "menu.hero.delete", "menu.hero.delete.confirm", { name });
  await walk.back(2);
  await walk.openEntry("tour", "tour", "rpg.tour.walk");
  for (let view = await player.turn(["p"]); !view.duel; ) view = await player.turn(["p"]);
  await walk.at("classic-duel", [], "rpg.tour.fire");
  await walk.leave();
}

async function records(walk: Walk): Promise<void> {
  const { player } = walk;
  await walk.openEntry("dailies", "daily", "hosting.daily.fresh");
  await player.pick("terminal.daily.rpg");
  await player.waitFor(
    () => player.shows(player.text.say("menu.action.menu")) || player.shows(player.text.say("terminal.hint.continue")),
  );
  if (!player.shows(player.text.say("menu.action.menu"))) await walk.back();
  await walk.back();
  await player.pick("menu.surrender");
  player.press(...YES);
  await player.pick("terminal.summary.leave");
  await walk.open("board", "terminal.daily.rpg.board", "terminal.board.open");
  await walk.back(2);
  await walk.open("more", "title.more", "runs.collection.about");
  await walk.open("bestiary", "menu.bestiary", "terminal.hint.select");
  await walk.back();
  await walk.open("history", "menu.history", "terminal.hint.select");
  await walk.at("history-entry", ["2"], "menu.history.save");
  await walk.open("", "menu.history.watch", "terminal.hint.seek");
  await walk.at("", ["p"], "bots.player.play");
  await walk.at("replay", ["5"], "bots.player.play");
  await walk.at("save-replay", ["Enter"], "terminal.replay.file");
  await walk.back(3);
  const service = localService({ backend: await player.backend(), accountId: await walk.accountId() });
  const file = readFileSync(new URL("../samples/mazes/garden.lay", import.meta.url), "base64");
  await service.addFile({ name: `${TYPED.maze}.lay`, file });
  await walk.open("shelf", "title.files", "terminal.hint.select");
  await walk.at("shelf-item", ["Enter"], "files.shelf.remove");
  await walk.back(3);
}

async function flight(walk: Walk): Promise<void> {
  await walk.open("mazes", "menu.wings", "wings.pace");
  await walk.open("pace", "wings.pace", "terminal.hint.select");
  await walk.back();
  await walk.at("countdown", ["1"], "wings.do.pause");
  await walk.at("flight-paused", ["p"], "wings.do.resume");
  await walk.at("flight-help", ["?"], "wings.help.title");
  await walk.back();
  await walk.at("", ["Escape"], "wings.pace");
  await walk.back();
}

async function account(walk: Walk): Promise<void> {
  const { player } = walk;
  await walk.openEntry("account", "account", "menu.account.sign-out");
  await walk.open("edit-account", "menu.account.edit", "menu.field.country");
  await walk.back();
  await walk.open("change-password", "menu.account.change-password", "menu.field.password-new");
  await walk.back();
  await walk.open("delete-account", "menu.account.delete", "menu.account.delete.confirm");
  await walk.back();
  await player.pick("menu.account.sign-out");
  await walk.open("accounts", "menu.continue", "menu.account.choose");
  await walk.at("password", ["1"], "terminal.form.unseen");
  await walk.at("wrong-password", ["x", "Enter"], "terminal.signIn.again", { tries: 2 });
  player.resize(40, 10);
  await walk.at("too-small", [], "terminal.tooSmall", { width: 80, height: 24 });
}

/** Goes through every screen of the full-screen game in one language. */
export async function walkEveryScreen(
  text: Text,
  look: Look,
  { settings, ...options }: TerminalOptions & { settings?: Partial<Settings> } = {},
): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), "marcel-walk-"));
  const backend = await openBackend(dataDir, null);
  // With reduced motion, no look catches a frame of an animation.
  await localService({ backend, accountId: null }).saveSettings({ reducedMotion: true, ...settings });
  await backend.store.close();
  const player = new Player([], { ...options, dataDir, text });
  try {
    const walk = new Walk(player, look);
    for (const part of [firstGame, scenes, heroes, records, flight, runs, account]) await part(walk);
  } finally {
    await player.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
