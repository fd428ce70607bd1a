import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import * as z from "zod";
import type { SimPlan } from "../../bots/plan.ts";
import { loadEdition, NEWEST_EDITION } from "../../editions/editions.ts";
import { decode } from "../../formats/encoding.ts";
import { Findings } from "../../formats/findings.ts";
import { isWithinLimits } from "../../formats/json/bounds.ts";
import { isKnownVersion, isObject } from "../../formats/json/fields.ts";
import { SchemaReader } from "../../formats/json/schema-reader.ts";
import { type JsonNode, parseTree } from "../../formats/json/tree.ts";
import { failed, type Reading } from "../../formats/problem.ts";
import { type Rulebook, rulebookOf } from "../../play/files/rulebook.ts";
import { LIMITS } from "../../play/service/limits.ts";
import { Refused } from "../../play/service/refused.ts";
import { readStart } from "../../store/disk.ts";
import { LESSON_IDS } from "../../workshop/ids.ts";
import type { Context } from "../context.ts";
import { printProblems, sayProblems } from "../files/read.ts";
import { packagePath } from "../package-root.ts";
import { EDITION_FIELD, GAME_FIELDS, planOfFields } from "../sim/game-fields.ts";

const VERSION = 1;
const MEGABYTES = 1;
const DEFAULT_GAMES = 10;

const TASK = z.object({
  id: z
    .string()
    .max(60)
    .regex(/^[a-z0-9-]+$/),
  about: z.string().max(1000).optional(),
  lesson: z.enum(LESSON_IDS).optional(),
  ...GAME_FIELDS.partial().shape,
  games: z.int().min(1).max(10_000).optional(),
  seed: z.string().max(LIMITS.seed).optional(),
  points: z.int().min(0).max(1_000_000),
  winsForFull: z.int().min(1).max(10_000).optional(),
});
const ASSIGNMENT = z.object({
  assignment: z.literal(VERSION),
  title: z.string().max(200).default(""),
  edition: EDITION_FIELD,
  timeout: z.int().min(1).max(3600).default(10),
  tasks: z.array(TASK).min(1).max(100),
});

export type Task = { id: string; about?: string; points: number; winsForFull: number } & (
  | { type: "games"; plan: SimPlan }
  | { type: "lesson"; lesson: string }
);

export interface Assignment {
  title: string;
  edition: number;
  book: Rulebook;
  /** For one answer. */
  seconds: number;
  tasks: Task[];
}

interface Source {
  context: Context;
  findings: Findings;
  reader: SchemaReader;
  book: Rulebook;
  folder: string;
}

async function taskOf(
  { context, findings, reader, book, folder }: Source,
  given: z.infer<typeof TASK>,
): Promise<Task[]> {
  const { id, about, lesson, points, seed = id, games = DEFAULT_GAMES, winsForFull = games, game, ...fields } = given;
  const at = (field?: string): number => reader.offsetOf(given, field);
  if (lesson !== undefined && game === undefined)
    return [{ type: "lesson", id, about, lesson, points, winsForFull: 1 }];
  if (lesson !== undefined || game === undefined) {
    findings.fail(at(), "kit.assignment.kind", { id });
    return [];
  }
  if (winsForFull > games) findings.fail(at("winsForFull"), "kit.assignment.wins", { id, winsForFull, games });
  const plan = await planOfFields(context, book, { game, ...fields }, folder);
  if (!("cause" in plan)) return [{ type: "games", id, about, points, winsForFull, plan: { ...plan, seed, games } }];
  findings.fail(at(plan.field), "kit.assignment.field", { id, ...plan });
  return [];
}

async function assignmentOf(
  context: Context,
  findings: Findings,
  root: JsonNode,
  folder: string,
): Promise<Assignment | null> {
  if (!isObject(findings, root, "assignment") || !isKnownVersion(findings, root, "assignment", VERSION)) return null;
  const reader = new SchemaReader(findings);
  const read = reader.read(ASSIGNMENT, root, "assignment") as z.infer<typeof ASSIGNMENT>;
  if (findings.failed) return null;
  const { title, edition = NEWEST_EDITION, timeout: seconds } = read;
  const book = rulebookOf(null, await loadEdition(edition));
  const tasks: Task[] = [];
  for (const task of read.tasks) {
    if (read.tasks.find(({ id }) => id === task.id) !== task) {
      findings.fail(reader.offsetOf(task, "id"), "kit.assignment.repeated", { id: task.id });
    }
    tasks.push(...(await taskOf({ context, findings, reader, book, folder }, task)));
  }
  return { title, edition, book, seconds, tasks };
}

async function readingOf(context: Context, path: string): Promise<Reading<Assignment>> {
  const bytes = readStart(path, MEGABYTES * 2 ** 20 + 1);
  if (bytes.length > MEGABYTES * 2 ** 20) return failed({ code: "files.limit.size", values: { most: MEGABYTES } });
  const decoded = decode(bytes);
  if (!decoded.value) return failed(...decoded.errors);
  const findings = new Findings(decoded.value.text);
  const { root, whole } = isWithinLimits(findings, false) ? parseTree(findings) : { root: null, whole: false };
  return findings.reading(root && whole ? await assignmentOf(context, findings, root, dirname(path)) : null);
}

/** One that ships with the game goes by its name, even beside a folder of that name. */
function pathOf(name: string): string {
  const files = readdirSync(packagePath("kit", "assignments")).filter((file) => file.endsWith(".json"));
  if (files.includes(`${name}.json`)) return packagePath("kit", "assignments", `${name}.json`);
  if (existsSync(name) || /[./\\]/.test(name)) return name;
  const choices = files.map((file) => file.replace(".json", "")).join(", ");
  throw new Refused("missing", "kit.assignment.missing", { name, choices });
}

/** Its problems are printed, each with its line, and with any error it is refused. */
export async function readAssignment(context: Context, name: string): Promise<Assignment> {
  const path = pathOf(name);
  const reading = await readingOf(context, path);
  printProblems(context, sayProblems(context, path, reading));
  if (!reading.value) throw new Refused("invalid", "files.refused", { file: path });
  return reading.value;
}
