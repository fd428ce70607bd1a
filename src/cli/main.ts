import { resolve } from "node:path";
import { CommanderError } from "commander";
import envPaths from "env-paths";
import type { Backend } from "../play/service/backend.ts";
import { Refused } from "../play/service/refused.ts";
import type { DamagedRow } from "../play/service/store.ts";
import { chooseLanguage } from "../text/language.ts";
import { type Context, WrongUsage } from "./context.ts";
import { loadText, offeredLanguages } from "./languages.ts";
import { openBackend } from "./open-backend.ts";
import { commandNamed, parseArguments, sayMistake } from "./program.ts";

const { env } = process;
const argv = process.argv.slice(2);
const languages = offeredLanguages();
// Read ahead of the other flags, so that their help and their errors come in this language.
const langFlag = argv.join("\0").match(/(?:^|\0)--lang[=\0]([^\0]*)/)?.[1];
const text = loadText(
  chooseLanguage([langFlag, env.MARCEL_LANG, env.LC_ALL || env.LC_MESSAGES || env.LANG || systemLocale()], languages),
);

const print = (line: string): void => void process.stdout.write(`${line}\n`);
const warn = (line: string): void => void process.stderr.write(`${line}\n`);

/** Windows keeps its language outside the environment. */
function systemLocale(): string | null {
  return process.platform === "win32" ? new Intl.DateTimeFormat().resolvedOptions().locale : null;
}

/** Explains a failure, and gives the exit code. */
function report(error: unknown): number {
  if (error instanceof Refused) {
    warn(text.say(error.key, error.values));
    return 1;
  }
  if (error instanceof WrongUsage || error instanceof CommanderError) {
    const mistake = error instanceof WrongUsage ? text.say(error.key, error.values) : sayMistake(text, error);
    if (mistake === null) return (error as CommanderError).exitCode === 0 ? 0 : 2;
    const name = commandNamed(argv);
    warn(`${mistake}\n${text.say("cli.help.hint", { command: name ? `marcel ${name}` : "marcel" })}`);
    return 2;
  }
  warn(text.say("cli.crash", { cause: error instanceof Error ? error.message : String(error) }));
  if (env.MARCEL_DEBUG && error instanceof Error) warn(error.stack ?? "");
  return 1;
}

async function run(): Promise<number> {
  const { spec, options, args } = parseArguments(argv, text, languages);
  const dataDir = resolve(options.dataDir || env.MARCEL_DATA_DIR || envPaths("wings-of-marcel", { suffix: "" }).data);
  const databaseUrl = env.MARCEL_DATABASE_URL || null;
  const skipped: DamagedRow[] = [];
  let opened: Promise<Backend> | undefined;
  const backend = (): Promise<Backend> => {
    opened ??= openBackend(dataDir, databaseUrl, (row) => skipped.push(row));
    return opened;
  };
  const langChosen = Boolean(langFlag || env.MARCEL_LANG);
  const context: Context = { text, langChosen, languages, loadText, dataDir, databaseUrl, backend, print, warn };
  try {
    return await (await spec.load()).run(context, options as never, args);
  } finally {
    await opened?.then(({ store }) => store.close()).catch(() => {});
    // Said last, when a full screen has been given back.
    for (const { table, id } of skipped.slice(0, 20)) warn(text.say("upkeep.damage.skipped", { table, id }));
  }
}

// A reader such as `head` may close the pipe. Everything shown is saved, so there is nothing to finish.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : report(error)));
process.on("uncaughtException", (error) => {
  // Said last, after the terminal is restored, or the message would vanish with the game's screen.
  process.once("exit", () => report(error));
  process.exit(1);
});

run().then(
  (code) => {
    process.exitCode = code;
  },
  (error) => {
    process.exitCode = report(error);
  },
);
