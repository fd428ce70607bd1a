import { constants } from "node:os";
import type { GameService } from "../../play/service/api.ts";
import { Refused } from "../../play/service/refused.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../play/service/settings.ts";
import type { MessageKey } from "../../text/keys.ts";
import type { Passage } from "../../text/rpg/line.ts";
import type { Text, Values } from "../../text/text.ts";
import { type Launch, textFor } from "../launch.ts";
import { LINE_LIMIT, openReader } from "./reader.ts";
import { normalized, pickByName } from "./spelling.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const wordsOf =
  (text: Text) =>
  (key: MessageKey): string[] =>
    text.say(key).split(",").map(normalized);

/** Unwinds every menu at the end of input, on `quit` and on a signal. Never catch it: save in a `finally`. */
export class PlayerQuit extends Error {}

/** Input and output for plain mode, a line at a time. Every part of plain mode is an async function that loops on `ask`. */
export class LineUi {
  readonly launch: Launch;
  readonly service: GameService;
  /** A person is typing, rather than a pipe. */
  readonly atKeyboard = process.stdin.isTTY === true;
  text: Text;
  settings: Settings = DEFAULT_SETTINGS;
  #langChosen: boolean;
  #english: Text | undefined;
  readonly #reader = openReader();

  constructor(launch: Launch) {
    this.launch = launch;
    this.service = launch.service;
    this.text = launch.text;
    this.#langChosen = launch.langChosen;
  }

  get #inEnglish(): Text {
    this.#english ??= this.text.lang === "en" ? this.text : this.launch.loadText("en");
    return this.#english;
  }

  print(...lines: string[]): void {
    if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
  }

  say(key: MessageKey, values?: Values): void {
    this.print(this.text.say(key, values));
  }

  tell({ title, lines }: Passage): void {
    this.print("", title, ...lines.map((line) => line.text));
  }

  /** The next line as it was typed. Throws `PlayerQuit` when there is none. */
  async ask(hidden = false): Promise<string> {
    for (;;) {
      const line = await this.#reader.read(hidden);
      if (line === null) throw new PlayerQuit();
      if (line.length <= LINE_LIMIT) return line;
      this.say("plain.too-long", { most: LINE_LIMIT });
    }
  }

  /** Which of these the player typed. Each key holds words with commas between, and the English ones always count. */
  matchWord<Key extends MessageKey>(typed: string, keys: readonly Key[]): Key | null {
    const inEnglish = wordsOf(this.#inEnglish);
    const inOwn = wordsOf(this.text);
    return (
      keys.find((key) => inEnglish(key).includes(normalized(typed))) ??
      pickByName(typed, keys, inOwn) ??
      pickByName(typed, keys, inEnglish)
    );
  }

  /** Drops filler words from both ends: "to the shop" becomes "shop". */
  withoutFillers(words: string[]): string[] {
    const fillers = [this.text, this.#inEnglish].flatMap((text) => wordsOf(text)("plain.word.filler"));
    const counts = (word: string): boolean => !fillers.includes(word);
    return words.slice(words.findIndex(counts), words.findLastIndex(counts) + 1);
  }

  /** The word to show for a key of `matchWord`. */
  word(key: MessageKey): string {
    return this.text.say(key).replace(/,.*/, "");
  }

  /** Runs a request, and tells the player if it is refused. */
  async attempt<Result>(request: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.say(error.key, error.values);
      return undefined;
    }
  }

  /** Puts settings into effect. A language picked in the game wins even over the command line's. */
  adopt(settings: Settings, langPicked = false): void {
    if (langPicked) this.#langChosen = false;
    this.text = textFor(this.launch, this.text, this.#langChosen ? null : settings.lang);
    this.settings = settings;
  }

  close(): void {
    this.#reader.close();
  }
}

/** Runs a conversation until it ends or the input does, and gives the exit code. */
export async function withLineUi(launch: Launch, conversation: (ui: LineUi) => Promise<unknown>): Promise<number> {
  const settings = await launch.service.settings();
  const ui = new LineUi(launch);
  let code = 0;
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    code = 128 + constants.signals[signal];
    ui.close();
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    ui.adopt(settings);
    await conversation(ui);
  } catch (error) {
    if (!(error instanceof PlayerQuit)) throw error;
    ui.say("plain.goodbye");
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    ui.close();
  }
  return code;
}
