import { actionFor } from "../play/presenters/keymap.ts";
import type { GameService } from "../play/service/api.ts";
import { Refused } from "../play/service/refused.ts";
import { DEFAULT_SETTINGS, type Settings } from "../play/service/settings.ts";
import type { Text } from "../text/text.ts";
import { type Launch, textFor } from "./launch.ts";
import { Canvas, centred } from "./screen/canvas.ts";
import { diff } from "./screen/diff.ts";
import { KeyQueue, type KeyUse } from "./screen/key-queue.ts";
import { colourDepth, type Theme } from "./screen/theme.ts";
import { Tty } from "./screen/tty.ts";
import { drawLines, wrap } from "./widgets/lines.ts";

const SMALLEST = { width: 80, height: 24 };
/** How long a save may hold up the end of the process. */
const GRACE_MS = 5000;

/** Draws a whole frame onto a blank canvas. It is called again whenever the window changes. */
export type Painter = (canvas: Canvas) => void;

/** Unwinds every screen, and ends the program with this code. Let it pass. */
export class Quit extends Error {
  readonly code: number;
  /** Printed once the terminal is restored. */
  readonly exitMessage: string | null;

  constructor(code: number, exitMessage: string | null = null) {
    super("quit");
    this.code = code;
    this.exitMessage = exitMessage;
  }
}

/** The screen, the keyboard and the player's settings. A screen is an async function that loops on `ask`. */
export class Ui {
  readonly launch: Launch;
  readonly service: GameService;
  text: Text;
  settings: Settings = DEFAULT_SETTINGS;
  /** What is on show. A dialogue draws it underneath itself. */
  painter: Painter = () => {};
  #langChosen: boolean;
  #shown: Canvas | null = null;
  #quit: Quit | null = null;
  #wake: (() => void) | null = null;
  readonly #keys = new KeyQueue();
  readonly #interrupts = new Set<() => unknown>();
  readonly #tty: Tty;

  constructor(launch: Launch) {
    this.launch = launch;
    this.service = launch.service;
    this.text = launch.text;
    this.#langChosen = launch.langChosen;
    this.#tty = new Tty({
      key: (press) => {
        if (!this.tooSmall) this.#keys.add(press, performance.now());
        this.#wake?.();
      },
      redraw: () => {
        if (this.tooSmall) this.#interrupt();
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
    const goesBack = (key: string): boolean => key === "Escape" || actionFor("map", key, this.settings.keys) === "menu";
    return this.#waitFor(() => this.#keys.next(goesBack), milliseconds);
  }

  /**
   * Says which screen reads the next keys: any value that stays the same for as long as that screen does. When it
   * changes, the key that led there is dropped if it was doubled or is held.
   */
  face(screen: unknown, use: KeyUse = "choosing"): void {
    this.#keys.face(screen, use, performance.now());
    this.#tty.takeMouse(use === "steering");
  }

  /** Draws `screen`, and gives the next key that is meant for it. */
  ask(screen: unknown, painter: Painter, use?: KeyUse): Promise<string> {
    this.show(painter);
    this.face(screen, use);
    return this.key();
  }

  /** Shows a frame of an animation for a while. False when a key cut it short: that key is still to be read. */
  async flash(painter: Painter, milliseconds: number): Promise<boolean> {
    if (!this.#keys.isEmpty) return false;
    this.show(painter);
    await this.#waitFor(() => (this.#keys.isEmpty ? undefined : true), milliseconds);
    return this.#keys.isEmpty;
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

  /** Tries `find` after each key until it gives something, or gives null once `milliseconds` pass. */
  async #waitFor<Found>(find: () => Found | undefined, milliseconds?: number): Promise<Found | null> {
    let late = false;
    const expire = (): void => {
      late = true;
      this.#wake?.();
    };
    const timer = milliseconds === undefined ? undefined : setTimeout(expire, milliseconds);
    let found = find();
    while (!this.#quit && found === undefined && !late) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      found = find();
    }
    clearTimeout(timer);
    if (this.#quit) throw this.#quit;
    return found ?? null;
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
  const settings = await launch.service.settings();
  const ui = new Ui(launch);
  try {
    ui.adopt(settings);
    await screens(ui).finally(() => ui.close());
    return 0;
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    if (error.exitMessage) process.stderr.write(`${error.exitMessage}\n`);
    return error.code;
  }
}
