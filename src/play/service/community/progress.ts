import type { Backend } from "../backend.ts";
import { editionsOf } from "../editions.ts";
import type { AccountRecord, ChallengeRecord } from "../records.ts";
import type { Progress } from "./api.ts";
import { bestAt, usedAttempts } from "./challenges.ts";
import { enrolmentOf, findGroup, membersOf } from "./students.ts";
import { witnessedProgress } from "./witnessed.ts";

const PAGE = 200;

async function progressOf(backend: Backend, account: AccountRecord, challenges: ChallengeRecord[]): Promise<Progress> {
  const { store } = backend;
  const { id: accountId, name, login } = account;
  const where = { accountId };
  const { mazeRecords, ...figures } = await witnessedProgress(store, account);
  const [lastGame] = await store.find("game", { where, orderBy: "playedAt", descending: true, limit: 1 });
  // A challenge that is removed takes its games along.
  const [lastEnded] = lastGame
    ? []
    : await store.find("history", { where, orderBy: "finishedAt", descending: true, limit: 1 });
  const scores = challenges.length > 0 ? await store.find("score", { where }) : [];
  const participations = challenges.length > 0 ? await store.find("participation", { where }) : [];
  const mazes = editionsOf(backend).newest.wings.mazes.flatMap(({ id }) => mazeRecords[id] ?? []);
  const bests = challenges.map(({ id }) => [id, bestAt(id, scores)]);
  const attempts = challenges.map(({ id }) => [
    id,
    usedAttempts(id, participations.find(({ challengeId }) => challengeId === id) ?? null, scores),
  ]);
  return {
    ...{ accountId, name, login, ...figures },
    group: (await enrolmentOf(store, account))?.group?.name ?? "",
    playedAt: lastGame?.playedAt ?? lastEnded?.finishedAt ?? null,
    host: account.role === "host",
    mazesCleared: mazes.filter(({ bestTicks }) => bestTicks !== null).length,
    stars: mazes.reduce((sum, { stars }) => sum + stars, 0),
    challenges: Object.fromEntries(bests.filter(([, best]) => best !== null)),
    attempts: Object.fromEntries(attempts.filter(([, used]) => used !== 0)),
  };
}

export async function progressPage(
  backend: Backend,
  { after, groupId }: { after?: string; groupId?: string },
): Promise<{ players: Progress[]; next: string | null }> {
  const { store } = backend;
  const accounts =
    groupId === undefined
      ? await store.find("account", { orderBy: "loginKey", above: after, limit: PAGE })
      : (await membersOf(store, (await findGroup(store, groupId)).id))
          .filter(({ loginKey }) => loginKey > (after ?? ""))
          .slice(0, PAGE);
  const challenges = await store.find("challenge");
  const players: Progress[] = [];
  for (const account of accounts) {
    if (account.role !== "guest") players.push(await progressOf(backend, account, challenges));
  }
  return { players, next: accounts[PAGE - 1]?.loginKey ?? null };
}
