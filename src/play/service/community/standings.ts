import { hashData } from "../../../kernel/hash.ts";
import { loginKeyOf } from "../accounts/details.ts";
import type { ScoreRecord } from "../records.ts";
import type { Reader } from "../store.ts";
import type { Standing } from "./api.ts";
import { displayName } from "./contests.ts";
import { scoreId } from "./scores.ts";

const SHOWN = 50;
const COUNTED = 1000;

type Placed = [record: ScoreRecord, place: number | null];

const byMerit = (one: ScoreRecord, other: ScoreRecord): number => other.merit - one.merit;
const placed = (best: ScoreRecord[]): Placed[] =>
  best.map((record) => [record, best.findIndex(({ merit }) => merit === record.merit) + 1]);

/** The best, and then the player's own when it is further down. */
async function everyoneOn(store: Reader, board: string, accountId: string | null): Promise<Placed[]> {
  const query = { where: { board }, orderBy: "merit", descending: true } as const;
  const best = await store.find("score", { ...query, limit: SHOWN });
  const unlisted = accountId !== null && !best.some((record) => record.accountId === accountId);
  const own = unlisted ? await store.get("score", scoreId(board, accountId)) : null;
  if (!own) return placed(best);
  const ahead = await store.find("score", { ...query, above: own.merit, limit: COUNTED });
  return [...placed(best), [own, ahead.length < COUNTED ? ahead.length + 1 : null]];
}

async function groupOn(store: Reader, board: string, accountId: string | null, groupId: string): Promise<Placed[]> {
  const students = await store.find("student", { where: { groupId } });
  const scores = await Promise.all(students.map(({ id }) => store.get("score", scoreId(board, id))));
  const all = placed(scores.filter((score) => score !== null).sort(byMerit));
  return all.filter(([record], index) => index < SHOWN || record.accountId === accountId);
}

/**
 * Anyone can type any name, so each row has something that can't be typed: a student's group, or else a code of the
 * account. A student who shares a name, or has changed theirs, also shows the login that the host gave them.
 */
export async function standingsOn(
  store: Reader,
  board: string,
  accountId: string | null,
  groupId?: string,
): Promise<Standing[]> {
  const rows = groupId ? await groupOn(store, board, accountId, groupId) : await everyoneOn(store, board, accountId);
  const accounts = await Promise.all(rows.map(([record]) => store.get("account", record.accountId)));
  const names = accounts.map((account) => loginKeyOf(account?.name ?? ""));
  const standings: Standing[] = [];
  for (const [index, [record, place]] of rows.entries()) {
    const { id, score, steps, won, finishedAt } = record;
    const account = accounts[index] ?? null;
    const student = account && (await store.get("student", account.id));
    const group = student?.groupId ? await store.get("group", student.groupId) : null;
    const hasNamesake = names.some((name, other) => name === names[index] && other !== index);
    const showsLogin = student && (hasNamesake || student.name !== account.name || /\d$/.test(account.login));
    const code = `#${hashData(record.accountId).slice(0, 4)}`;
    const login = account && !account.login.normalize("NFKC").includes("@") ? account.login : code;
    standings.push({
      ...{ scoreId: id, place, score, steps, won, finishedAt },
      name: account && displayName(account),
      mine: record.accountId === accountId,
      group: group?.name ?? null,
      tag: showsLogin ? login : group ? null : code,
    });
  }
  return standings;
}
