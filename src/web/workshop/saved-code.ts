import type { GameService } from "../../play/service/api.ts";
import type { LessonWork } from "../../play/service/methods/lessons.ts";
import { Refused } from "../../play/service/refused.ts";
import { CODE_LANGUAGES, type CodeLanguage, LESSON_IDS, type LessonId, lessonWorkId } from "../../workshop/ids.ts";
import { remembered } from "../shell/device.ts";

const PAUSE_MS = 1000;
const RETRY_MS = 5000;

/** Every save so far, in order. */
let saves: Promise<void> = Promise.resolve();

/** Asks for the player's lessons, once what the last page typed and any draft from an earlier visit have been stored. */
export async function loadLessons(service: GameService, accountId: string): ReturnType<GameService["lessons"]> {
  await saves;
  for (const lessonId of LESSON_IDS) {
    for (const language of CODE_LANGUAGES) new SavedCode(service, accountId, { lessonId, language }, []).close();
  }
  await saves;
  return service.lessons();
}

type Identity = { lessonId: LessonId; language: CodeLanguage };

/** What goes to the account along with the code. */
type Extras = { failed?: string[]; dropOther?: boolean };

/** Code that the account does not have yet, and the revision that it was typed over. */
interface Draft {
  code: string;
  revision: number;
  /** Code that has passed, which the account has yet to hear of. */
  passed?: string;
}

/**
 * One lesson's code in one language. Each keystroke goes at once to this browser's storage, so that it survives a crash
 * or a lost connection, and after a pause to the account.
 */
export class SavedCode {
  /** null until the student has typed something. */
  code: string | null;
  stored: LessonWork | null;
  /** Why the last save failed, until one succeeds. */
  failure: unknown = null;
  onChange: () => void = () => {};
  readonly #service: GameService;
  readonly #identity: Identity;
  readonly #draft: ReturnType<typeof remembered>;
  #revision: number;
  #passed: string | undefined;
  #isOpen = true;
  #unsaved: Extras | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(service: GameService, accountId: string, identity: Identity, works: readonly LessonWork[]) {
    this.#service = service;
    this.#identity = identity;
    this.#draft = remembered(`draft:${lessonWorkId(accountId, identity)}`);
    this.stored =
      works.find((work) => work.lessonId === identity.lessonId && work.language === identity.language) ?? null;
    const draft: Draft | null = JSON.parse(this.#draft.get() ?? "null");
    this.code = draft?.code ?? this.stored?.code ?? null;
    this.#revision = draft?.revision ?? this.stored?.revision ?? 0;
    this.#passed = draft?.passed;
    if (draft) this.#schedule({}, PAUSE_MS);
  }

  get isSaved(): boolean {
    return this.#draft.get() === null;
  }

  type(code: string): void {
    this.code = code;
    this.#keepDraft();
    this.#schedule({ failed: undefined }, PAUSE_MS);
  }

  /** The checks that `code` failed. They are dropped if the student has typed on. */
  report(code: string, failed: string[]): void {
    if (code !== this.code) return;
    if (failed.length === 0) {
      this.#passed = code;
      this.#keepDraft();
    }
    this.#schedule({ failed }, failed.length === 0 ? 0 : PAUSE_MS);
  }

  dropOther(): void {
    this.#schedule({ dropOther: true }, 0);
  }

  /** Saves now. */
  #flush(): void {
    clearTimeout(this.#timer);
    const [code, extras] = [this.code, this.#unsaved];
    this.#unsaved = null;
    if (code !== null && extras) saves = saves.then(() => this.#save(code, extras));
  }

  #keepDraft(): void {
    this.#draft.set(JSON.stringify({ code: this.code, revision: this.#revision, passed: this.#passed }));
  }

  #schedule(extras: Extras, delay: number): void {
    this.#unsaved = { ...this.#unsaved, ...extras };
    clearTimeout(this.#timer);
    // A pass is sent at once, before the next keystroke can take its place.
    if (delay === 0) this.#flush();
    else this.#timer = setTimeout(() => this.#flush(), delay);
  }

  async #send(code: string, extras: Extras): Promise<void> {
    this.stored = await this.#service.saveLesson({ ...this.#identity, code, revision: this.#revision, ...extras });
    this.#revision = this.stored.revision;
    if (this.stored.passedCode === this.#passed) this.#passed = undefined;
  }

  async #save(code: string, extras: Extras): Promise<void> {
    try {
      const isPass = extras.failed?.length === 0;
      if (this.#passed !== undefined && !isPass) await this.#send(this.#passed, { failed: [] });
      await this.#send(code, extras);
      this.failure = null;
      if (code === this.code && this.#passed === undefined) this.#draft.set(null);
      else this.#keepDraft();
    } catch (error) {
      this.failure = error;
      const mayPass = error instanceof Refused && (error.kind === "unavailable" || error.kind === "too-many");
      if (mayPass && this.#isOpen) this.#schedule(code === this.code ? extras : {}, RETRY_MS);
    }
    this.onChange();
  }

  /** Once the page is left nothing is tried again, since another account may sign in. The draft waits for the next visit. */
  close(): void {
    this.#flush();
    this.#isOpen = false;
  }
}
