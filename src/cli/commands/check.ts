import type { FileAccount } from "../../formats/accounts/read.ts";
import { countEntries, type Pack } from "../../formats/pack/pack.ts";
import type { Problem, Reading } from "../../formats/problem.ts";
import { noStories } from "../../formats/stories.ts";
import { heroFacts } from "../../play/files/import-accounts/match.ts";
import { freeLogins, wishedLogin } from "../../play/files/logins.ts";
import type { Opened } from "../../play/files/open-file.ts";
import { sortedGames } from "../../play/service/accounts/details.ts";
import { Refused } from "../../play/service/refused.ts";
import type { DiskFile } from "../../store/disk.ts";
import { sayPackCounts } from "../../text/files/reports.ts";
import type { Text } from "../../text/text.ts";
import type { Context } from "../context.ts";
import { safeJson } from "../files/json.ts";
import { openDiskFile, printProblems, sayProblems, withFile } from "../files/read.ts";
import { offeredLanguages } from "../languages.ts";
import type { Run } from "../usage/spec.ts";

interface Checked {
  /** The part of the JSON that depends on the kind. */
  facts: { kind: string };
  /** What a sound file holds, in words. */
  summary: string;
  warnings: string[];
  errors: string[];
}

/** Names each field, so that no password can slip into the output. */
function listed(accounts: FileAccount[]): object[] {
  const logins = freeLogins(accounts.map(wishedLogin));
  return accounts.map(({ email, name, country, favoriteGames, mapsCompleted, heroes }, index) => ({
    ...{ login: logins[index], email, name, country, favoriteGames: sortedGames(favoriteGames), mapsCompleted },
    heroes: heroes.map((hero) => ({ ...heroFacts(hero), name: hero.name || null })),
  }));
}

function describe(text: Text, opened: Opened): [facts: object, summary: string] {
  switch (opened.kind) {
    case "accounts": {
      const accounts = opened.value?.accounts ?? [];
      const heroes = accounts.reduce((sum, account) => sum + account.heroes.length, 0);
      return [{ accounts: listed(accounts) }, text.say("files.check.accounts", { accounts: accounts.length, heroes })];
    }
    case "stories": {
      const stories = opened.value ?? noStories();
      const counts = Object.fromEntries(
        Object.entries(stories).map(([type, told]) => [type.toLowerCase(), told.length]),
      );
      return [{ stories }, text.say("files.check.stories", counts)];
    }
    case "maze": {
      const { width = 0, height = 0, seeds = 0, powerUps = 0, eagles = 0 } = opened.value ?? {};
      const facts = { width, height, seeds, powerUps, eagles };
      return [facts, text.say("files.check.maze", facts)];
    }
    case "map": {
      const rows = opened.value?.rows ?? [];
      const count = (letter: string): number => rows.join("").split(letter).length - 1;
      const size = { width: rows[0]?.length ?? 0, height: rows.length };
      return [{}, text.say("files.check.map", { ...size, shops: count("S"), enemies: count("E") })];
    }
    case "pack":
      return [
        {},
        opened.value ? text.say("files.check.pack", { contents: sayPackCounts(text, countEntries(opened.value)) }) : "",
      ];
    default:
      return [{}, text.say("files.check.replay")];
  }
}

/** The languages are folders of this installation, which a pack's reader can't see. */
function unshownLanguages({ translations = {} }: Pack): Problem[] {
  const offered = offeredLanguages();
  return Object.keys(translations)
    .filter((lang) => !offered.includes(lang))
    .map((lang) => ({ code: "packs.language", values: { lang, choices: offered.join(", ") } }));
}

async function checkBackup(text: Text, file: DiskFile): Promise<Reading<string>> {
  const { checkBackup } = await import("../../play/files/backup/check.ts");
  const { loadEveryEdition } = await import("../../play/service/editions.ts");
  const checked = checkBackup(() => file.chunks(), { editions: await loadEveryEdition(), isTrusted: true });
  const { scope = "", outline = [] } = checked.value ?? {};
  const count = (table: string): number => outline.filter((entry) => entry.table === table).length;
  return {
    ...checked,
    value: text.say("files.check.backup", { scope, accounts: count("account"), heroes: count("hero") }),
  };
}

async function check(context: Context, path: string, file: DiskFile): Promise<Checked> {
  const opened = await openDiskFile(file);
  const { kind } = opened;
  if (kind === "backup") {
    const reading = await checkBackup(context.text, file);
    return { facts: { kind }, summary: reading.value ?? "", ...sayProblems(context, path, reading) };
  }
  if (opened.kind === "pack" && opened.value) opened.warnings.push(...unshownLanguages(opened.value));
  const [facts, summary] = describe(context.text, opened);
  return { facts: { kind, ...facts }, summary, ...sayProblems(context, path, opened) };
}

export const run: Run<{ json?: boolean }> = async (context, { json }, [path = ""]) => {
  const { text, print } = context;
  const { facts, summary, warnings, errors } = await withFile(path, (file) => check(context, path, file)).catch(
    (error): Checked => {
      if (!json || !(error instanceof Refused)) throw error;
      return { facts: { kind: "unknown" }, summary: "", warnings: [], errors: [text.say(error.key, error.values)] };
    },
  );
  if (json) print(safeJson({ ...facts, warnings, errors }));
  else {
    printProblems(context, { warnings, errors });
    if (errors.length === 0) print(text.say("files.problem.in-file", { file: path, cause: summary }));
    else context.warn(text.say("files.check.failed", { file: path, count: errors.length }));
  }
  return errors.length === 0 ? 0 : 1;
};
