import type { Play } from "../play/api.ts";
import { Refused } from "../play/refused.ts";
import { DEFAULT_SETTINGS, type Settings } from "../play/settings.ts";
import type { Text } from "../text/text.ts";
import { type Launch, textFor } from "./launch.ts";
import { Canvas, centred } from "./screen/canvas.ts";
import { diff } from "./screen/diff.ts";
import { colourDepth, type Theme } from "./screen/theme.ts";
import { Tty } from "./screen/tty.ts";
import { drawLines, wrap } from "./widgets/lines.ts";

const SMALLEST = { width: 80, height: 24 };
/** How long a save may hold up the end of the process. */
const GRACE_MS = 5000;
/** Keyboards repeat a held key faster than this. */
const REPEAT_MS = 120;

/** Draws a whole frame onto a blank canvas. It is called again whenever the window changes. */
export type Painter = (canvas: Canvas) => void;

/** Unwinds every screen, and ends the program with this code. Let it pass. */
export class Quit extends Error {
  readonly code: number;
  /** Printed once the terminal is restored. */
  readonly farewell: string | null;

  constructor(code: number, farewell: string | null = null) {
    super("quit");
    this.code = code;
    this.farewell = farewell;
  }
}

/** The screen, the keyboard and the player's settings. A screen is an async function that loops on `ask`. */
export class Ui {
  readonly launch: Launch;
  readonly play: Play;
  text: Text;
  settings: Settings = DEFAULT_SETTINGS;
  /** What is on show. A dialogue draws it underneath itself. */
  painter: Painter = () => {};
  #langChosen: boolean;
  #shown: Canvas | null = null;
  #quit: Quit | null = null;
  #wake: (() => void) | null = null;
  #held: { key: string; time: number } | null = null;
  readonly #keys: string[] = [];
  readonly #interrupts = new Set<() => unknown>();
  readonly #tty: Tty;

  constructor(launch: Launch) {
    this.launch = launch;
    this.play = launch.play;
    this.text = launch.text;
    this.#langChosen = launch.langChosen;
    this.#tty = new Tty({
      key: (key) => {
        const repeated = this.#held?.key === key && performance.now() - this.#held.time < REPEAT_MS;
        this.#held = repeated ? { key, time: performance.now() } : null;
        if (!this.tooSmall && !repeated) this.#keys.push(key);
        this.#wake?.();
      },
      redraw: () => {
        if (this.tooSmall) this.#interrupt();
        this.#held = null;
        this.#shown = null;
        this.show(this.painter);
      },
      suspend: () => this.#interrupt(),
      quit: async (code) => {
        setTimeout(() => process.exit(code), GRACE_MS).unref();
        await this.#interrupt();
        this.#quit ??= new Quit(code);
        this.#wake?.();
      },
    });
  }

  get theme(): Theme {
    return { palette: this.settings.palette, ascii: this.settings.ascii, depth: colourDepth(process.env) };
  }

  /** While this is so, a notice is on show and keys are dropped. */
  get tooSmall(): boolean {
    const { width, height } = this.#tty.size;
    return width < SMALLEST.width || height < SMALLEST.height;
  }

  /** Draws now, writing only the cells that changed. */
  show(painter: Painter): void {
    this.painter = painter;
    const { width, height } = this.#tty.size;
    const canvas = new Canvas(width, height);
    if (this.tooSmall) this.#drawTooSmall(canvas);
    else painter(canvas);
    const sameSize = this.#shown?.width === width && this.#shown.height === height;
    this.#tty.writeFrame(diff(sameSize ? this.#shown : null, canvas, this.theme));
    this.#shown = canvas;
  }

  /** The next key, or null once `milliseconds` pass with none. Throws `Quit` after Ctrl-C or a signal to stop. */
  key(): Promise<string>;
  key(milliseconds: number | undefined): Promise<string | null>;
  async key(milliseconds?: number): Promise<string | null> {
    let late = false;
    const expire = (): void => {
      late = true;
      this.#wake?.();
    };
    const timer = milliseconds === undefined ? undefined : setTimeout(expire, milliseconds);
    while (!this.#quit && this.#keys.length === 0 && !late) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    clearTimeout(timer);
    if (this.#quit) throw this.#quit;
    return this.#keys.shift() ?? null;
  }

  ask(painter: Painter): Promise<string> {
    this.show(painter);
    return this.key();
  }

  /** Shows a frame of an animation for a while. False when a key cut it short: that key is still to be read. */
  async flash(painter: Painter, milliseconds: number): Promise<boolean> {
    if (this.#keys.length > 0) return false;
    this.show(painter);
    const key = await this.key(milliseconds);
    if (key !== null) this.#keys.unshift(key);
    return key === null;
  }

  /** Drops this key for as long as it keeps coming as fast as one that is held down. */
  ignoreRepeats(key: string): void {
    while (this.#keys[0] === key) this.#keys.shift();
    this.#held = { key, time: performance.now() };
  }

  /** Calls `hook`, and waits for it, before Ctrl-Z, Ctrl-C or a signal, and when the window gets too small. */
  onInterrupt(hook: () => unknown): () => void {
    this.#interrupts.add(hook);
    return () => this.#interrupts.delete(hook);
  }

  bell(): void {
    if (this.settings.sound) this.#tty.write("\x07");
  }

  /** Puts settings into effect. A language picked in the game wins even over the command line's. */
  adopt(settings: Settings, langPicked = false): void {
    if (langPicked) this.#langChosen = false;
    if (!this.#langChosen) this.text = textFor(this.launch, this.text, settings.lang);
    if (settings.palette !== this.settings.palette || settings.ascii !== this.settings.ascii) this.#shown = null;
    this.settings = settings;
  }

  /** What to tell the player of a refusal. Any other error goes on up. */
  explain(error: unknown): string {
    if (error instanceof Refused) return this.text.say(error.key, error.values);
    throw error;
  }

  close(): void {
    this.#tty.close();
  }

  async #interrupt(): Promise<void> {
    await Promise.allSettled([...this.#interrupts].map(async (hook) => hook()));
  }

  #drawTooSmall(canvas: Canvas): void {
    const lines = wrap(this.text.say("terminal.tooSmall", SMALLEST), canvas.width, { fg: "gold" });
    const fitting = lines.length <= canvas.height ? lines : wrap(`${SMALLEST.width}x${SMALLEST.height}`, canvas.width);
    drawLines(canvas, centred(canvas, canvas.width, fitting.length), fitting, "centre");
  }
}

/** Runs screens on the whole terminal, restores it whatever happens, and gives the exit code. */
export async function withUi(launch: Launch, screens: (ui: Ui) => Promise<unknown>): Promise<number> {
  const settings = await launch.play.settings();
  const ui = new Ui(launch);
  try {
    ui.adopt(settings);
    await screens(ui).finally(() => ui.close());
    return 0;
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    if (error.farewell) process.stderr.write(`${error.farewell}\n`);
    return error.code;
  }
}
