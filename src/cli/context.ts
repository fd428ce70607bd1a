import type { Backend } from "../play/service/backend.ts";
import type { MessageKey } from "../text/keys.ts";
import type { Text, Values } from "../text/text.ts";

/** What every command is given. */
export interface Context {
  text: Text;
  /** Whether --lang or MARCEL_LANG named the language, which then wins over a saved setting. */
  langChosen: boolean;
  languages: string[];
  loadText(lang: string): Text;
  dataDir: string;
  databaseUrl: string | null;
  /** Opens the database on first use. It is closed when the command returns. */
  backend(): Promise<Backend>;
  /** Each writes a line: to standard output, and to standard error. */
  print(line: string): void;
  warn(line: string): void;
}

/** Flags that make no sense together. */
export class WrongUsage extends Error {
  readonly key: MessageKey;
  readonly values: Values;

  constructor(key: MessageKey, values: Values = {}) {
    super(key);
    this.key = key;
    this.values = values;
  }
}
