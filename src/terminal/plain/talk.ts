import { constants } from "node:os";
import type { Play } from "../../play/api.ts";
import { Refused } from "../../play/refused.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../play/settings.ts";
import type { MessageKey } from "../../text/keys.ts";
import type { Passage } from "../../text/rpg/line.ts";
import type { Text, Values } from "../../text/text.ts";
import { type Launch, textFor } from "../launch.ts";
import { LINE_LIMIT, openReader } from "./reader.ts";
import { folded, pickByName } from "./spelling.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const wordsOf =
  (text: Text) =>
  (key: MessageKey): string[] =>
    text.say(key).split(",").map(folded);

/** Unwinds every menu at the end of input, on `quit` and on a signal. Save in a `finally`, and let it pass. */
export class Goodbye extends Error {}

/** A conversation in lines of text. Every part of plain mode is an async function that loops on `ask`. */
export class Talk {
  readonly launch: Launch;
  readonly play: Play;
  /** A person is typing, rather than a pipe. */
  readonly atKeyboard = process.stdin.isTTY === true;
  text: Text;
  settings: Settings = DEFAULT_SETTINGS;
  #langChosen: boolean;
  #english: Text | undefined;
  readonly #reader = openReader();

  constructor(launch: Launch) {
    this.launch = launch;
    this.play = launch.play;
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

  /** The next line as it was typed. Throws `Goodbye` when there is none. */
  async ask(unseen = false): Promise<string> {
    for (;;) {
      const line = await this.#reader.read(unseen);
      if (line === null) throw new Goodbye();
      if (line.length <= LINE_LIMIT) return line;
      this.say("plain.too-long", { most: LINE_LIMIT });
    }
  }

  /** Which of these the player typed. Each key holds words with commas between, and the English ones always count. */
  meaning<Key extends MessageKey>(typed: string, keys: readonly Key[]): Key | null {
    const inEnglish = wordsOf(this.#inEnglish);
    const inOwn = wordsOf(this.text);
    return (
      keys.find((key) => inEnglish(key).includes(folded(typed))) ??
      pickByName(typed, keys, inOwn) ??
      pickByName(typed, keys, inEnglish)
    );
  }

  /** The words without those at either end that only make them a sentence: "to the shop" is "shop". */
  trimmed(words: string[]): string[] {
    const fillers = [this.text, this.#inEnglish].flatMap((text) => wordsOf(text)("plain.word.filler"));
    const counts = (word: string): boolean => !fillers.includes(word);
    return words.slice(words.findIndex(counts), words.findLastIndex(counts) + 1);
  }

  /** The word to show for a key of `meaning`. */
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
export async function withTalk(launch: Launch, conversation: (talk: Talk) => Promise<unknown>): Promise<number> {
  const settings = await launch.play.settings();
  const talk = new Talk(launch);
  let code = 0;
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    code = 128 + constants.signals[signal];
    talk.close();
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    talk.adopt(settings);
    await conversation(talk);
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
    talk.say("plain.goodbye");
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    talk.close();
  }
  return code;
}
