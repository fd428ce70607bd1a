import { setTimeout as sleep } from "node:timers/promises";
import { openBackend } from "../../src/cli/open-backend.ts";
import { actionOf, confirmationFor, potionOptions, sameCommand } from "../../src/play/presenters/adventure/actions.ts";
import { DEFAULT_KEYS } from "../../src/play/presenters/keymap.ts";
import { TITLE_ENTRIES } from "../../src/play/presenters/title.ts";
import type { Backend } from "../../src/play/service/backend.ts";
import type { Store } from "../../src/play/service/store.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { toAscii } from "../../src/terminal/screen/ascii.ts";
import type { MessageKey } from "../../src/text/keys.ts";
import type { Text, Values } from "../../src/text/text.ts";
import { Terminal, type TerminalOptions } from "../support/terminal.ts";
import { english } from "../support/text.ts";

export const rules = rpgGame(rpgContent);

export const YES = ["ArrowDown", "Enter"];

/** The keys with which a player gives a command, a "yes" to its warning included. */
export function keysOf(view: RpgView, command: RpgCommand): string[] {
  if (command.type === "move") return [...(view.phase === "map" ? [] : ["0"]), DEFAULT_KEYS[command.direction][0]];
  if (command.type === "travel") {
    const { width, at } = view.map;
    const steps = (count: number, on: string, back: string) => Array(Math.abs(count)).fill(count > 0 ? on : back);
    const across = steps((command.cell % width) - (at % width), "ArrowRight", "ArrowLeft");
    const down = steps(Math.floor(command.cell / width) - Math.floor(at / width), "ArrowDown", "ArrowUp");
    return ["t", "Home", ...across, ...down, "Enter"];
  }
  const option = view.options.find((each) => sameCommand(each.command, command))!;
  const action = actionOf(view, option);
  const keys = action ? [DEFAULT_KEYS[action][0]] : ["b", String(potionOptions(view).indexOf(option) + 1)];
  return confirmationFor(english, { view }, command) ? [...keys, ...YES] : keys;
}

/** The game starts in the language of `text`, through the locale. */
export type PlayerOptions = TerminalOptions & { text?: Text };

/** Someone at the full-screen game, who finds things by their catalogue keys and so can play in any language. */
export class Player extends Terminal {
  text: Text;
  /** Where maps are saved, when that is not the game's own database. */
  saves?: Store;
  #realm?: Promise<Backend>;

  constructor(args: string[] = [], { text = english, ...options }: PlayerOptions = {}) {
    super(args, { ...options, env: { LANG: `${text.lang}.UTF-8`, ...options.env } });
    this.text = text;
  }

  /** The game's own database, opened beside it. */
  backend(): Promise<Backend> {
    this.#realm ??= openBackend(this.dataDir, null);
    return this.#realm;
  }

  sees(key: MessageKey, values?: Values): Promise<void> {
    return this.waitFor(this.text.say(key, values));
  }

  #itemPattern(label: string, before: string): RegExp {
    // A long label may be cut short.
    const letters = [...label].slice(0, 22);
    const start = letters
      .map((letter) => `[${[letter, toAscii(letter)].map((each) => each.replace(/[\\^\]-]/, "\\$&")).join("")}]`)
      .join("");
    const end = [...label].length > 22 ? "" : "(  |$| [│█|#])";
    return new RegExp(`${before}${start}${end}`, "mu");
  }

  /** Picks the item of a menu that has this label. */
  async pickLabel(label: string): Promise<void> {
    const chosen = this.#itemPattern(label, "[▸>](\\p{Nd} |  )");
    await this.waitFor(this.#itemPattern(label, "(\\p{Nd} |   )"));
    while (!this.shows(chosen)) {
      const before = this.screen;
      this.press("ArrowDown");
      await this.waitFor(() => this.screen !== before);
    }
    const before = this.screen;
    this.press("Enter");
    await this.waitFor(() => this.screen !== before);
  }

  async pick(...keys: MessageKey[]): Promise<void> {
    for (const key of keys) await this.pickLabel(this.text.say(key));
  }

  /** Opens an entry of the title, by way of the menu that lists it unless that one is on show. */
  async open(id: keyof typeof TITLE_ENTRIES): Promise<void> {
    const { menu, label } = TITLE_ENTRIES[id];
    const listed = (key: MessageKey) => this.shows(this.#itemPattern(this.text.say(key), "(\\p{Nd} |   )"));
    if (menu !== "title") {
      await this.waitFor(() => listed(label) || listed(`title.${menu}`));
      if (!listed(label)) await this.pick(`title.${menu}`);
    }
    await this.pick(label);
  }

  /** Fills in a form, field by field. */
  fill(...values: string[]): void {
    for (const value of values) this.press("Ctrl-u", value, "Enter");
  }

  /** The map that was played last, as it is saved. */
  async saved(): Promise<{ turn: number; view: RpgView }> {
    const games = await (this.saves ?? (await this.backend()).store).find("game");
    const [{ turn, snapshot }] = games.filter(({ kind }) => kind === "rpg").sort((a, b) => b.playedAt - a.playedAt);
    return { turn, view: rules.view(rules.restore(snapshot)) };
  }

  /** Asks for the whole screen again, and waits for it. Whatever the game was drawing is then on show. */
  async redraw(): Promise<void> {
    const from = this.output.length;
    this.press("\x0c");
    await this.waitFor(() => this.parsed.includes("\x1b[?2026h\x1b[?25l\x1b[1;1H", from));
  }

  /** Presses keys that play this many turns, and gives the view once they are saved. */
  async turn(keys: string[], turns = 1): Promise<RpgView> {
    const { turn } = await this.saved();
    this.press(...keys);
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(4)) {
      const now = await this.saved();
      if (now.turn < turn + turns) continue;
      await this.redraw();
      return now.view;
    }
    throw new Error(`${keys} played no turn:\n${this.screen}`);
  }

  override async close(): Promise<void> {
    await (await this.#realm)?.store.close();
    await this.saves?.close();
    await super.close();
  }
}
