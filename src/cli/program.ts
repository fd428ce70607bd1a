import { Argument, Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import type { MessageKey } from "../text/keys.ts";
import type { Text } from "../text/text.ts";
import { readValue } from "./flag-values.ts";
import { BOTS_COMMANDS } from "./usage/bots.ts";
import { FILES_COMMANDS } from "./usage/files.ts";
import { GAME_COMMANDS, TITLE_COMMAND } from "./usage/games.ts";
import { HOSTING_COMMANDS } from "./usage/hosting.ts";
import { LEARN_COMMANDS } from "./usage/learn.ts";
import type { CommandSpec } from "./usage/spec.ts";
import { UPKEEP_COMMANDS } from "./usage/upkeep.ts";

export const COMMANDS = [
  ...GAME_COMMANDS,
  ...BOTS_COMMANDS,
  ...LEARN_COMMANDS,
  ...FILES_COMMANDS,
  ...HOSTING_COMMANDS,
  ...UPKEEP_COMMANDS,
];

export interface Invocation {
  spec: CommandSpec;
  options: { lang?: string; dataDir?: string };
  args: string[];
}

const TITLES: Record<string, MessageKey> = {
  "Usage:": "cli.help.usage",
  "Options:": "cli.help.options",
  "Commands:": "cli.help.commands",
};

/** Commands that only hold others. */
const GROUPS: Record<string, MessageKey> = {
  bot: "kit.usage.bot",
  host: "cli.host",
  learn: "workshop.usage.learn",
  pack: "cli.pack",
};

const MISTAKES: Record<string, MessageKey> = {
  "commander.unknownCommand": "cli.usage.command",
  "commander.unknownOption": "cli.usage.flag",
  "commander.optionMissingArgument": "cli.usage.no-value",
  "commander.missingArgument": "cli.usage.no-argument",
  "commander.excessArguments": "cli.usage.too-many",
};

/** Commander's complaints are English sentences, of which only the quoted parts are kept. */
export function sayMistake(text: Text, error: CommanderError): string | null {
  const key = MISTAKES[error.code];
  if (!key) return null;
  const guess = /\(Did you mean (?:one of )?(.*)\?\)/.exec(error.message)?.[1];
  const mistake = text.say(key, { given: /'(.*)'/s.exec(error.message)?.[1] ?? "" });
  return guess ? `${mistake} ${text.say("cli.usage.guess", { guess })}` : mistake;
}

function declare(command: Command, spec: CommandSpec, text: Text): void {
  command.description(text.say(spec.about));
  for (const { name, choices } of spec.args ?? []) {
    const argument = new Argument(choices ? `${name[0]}${choices.join("|")}${name.at(-1)}` : name);
    if (choices) argument.argParser((typed) => readValue(spec.name, { type: "choice", choices }, typed));
    command.addArgument(argument);
  }
  for (const { flag, about, value } of spec.flags ?? []) {
    const option = new Option(
      flag,
      text.say(about) + (value?.type === "choice" ? ` (${value.choices.join(", ")})` : ""),
    );
    if (value) option.argParser((typed, earlier) => readValue(option.long ?? flag, value, typed, earlier));
    command.addOption(option);
  }
}

/** The arguments that are no flags, starting with the command's name. */
const wordsIn = (argv: string[]): string[] =>
  argv.filter((word, at) => !word.startsWith("-") && !["--lang", "--data-dir"].includes(argv[at - 1] ?? ""));

export function commandNamed(argv: string[]): string | undefined {
  const words = wordsIn(argv);
  return COMMANDS.find(({ name }) => name.split(" ").every((word, at) => word === words[at]))?.name;
}

/** What the arguments ask for. Help, the version and mistakes are thrown, as a `CommanderError` or a `WrongUsage`. */
export function parseArguments(argv: string[], text: Text, languages: string[]): Invocation {
  const program = new Command("marcel")
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => text.say(TITLES[title] ?? "cli.help.shared"),
      styleOptionText: (word) => (word === "[options]" ? text.say("cli.help.some-options") : word),
      styleSubcommandText: (word) => (word === "[command]" ? text.say("cli.help.some-command") : word),
      subcommandTerm: (command) => command.name(),
    })
    .helpOption("-h, --help", text.say("cli.help.flag"))
    .helpCommand("help", text.say("cli.help.flag"))
    .description(text.say("cli.about"))
    .version(version, "-V, --version", text.say("cli.flag.version"))
    .option("--data-dir <DIR>", text.say("cli.flag.data-dir"))
    .option("--lang <L>", text.say("cli.flag.lang", { choices: languages.join(", ") }), (typed) =>
      readValue("--lang", { type: "choice", choices: languages }, typed),
    );
  let invocation: Invocation | undefined;

  function offer(command: Command, spec: CommandSpec): void {
    declare(command, spec, text);
    command.action(() => {
      invocation = { spec, options: command.optsWithGlobals(), args: command.processedArgs };
    });
  }

  // With the title menu on offer, a misspelt command would be taken for its argument.
  if (wordsIn(argv).length === 0) offer(program, TITLE_COMMAND);
  for (const spec of COMMANDS) {
    const [first = "", second] = spec.name.split(" ");
    const group = program.commands.find((each) => each.name() === first) ?? program.command(first);
    if (second === undefined) offer(group, spec);
    else {
      offer(group.command(second), spec);
      group.helpCommand(false).description(text.say(GROUPS[first] ?? spec.about));
    }
  }
  program.parse(argv, { from: "user" });
  if (!invocation) throw new CommanderError(2, "commander.help", "");
  return invocation;
}
