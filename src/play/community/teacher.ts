import { printable } from "../../text/printable.ts";
import { wingsContent } from "../../wings/built-in.ts";
import { isWingsSetup } from "../../wings/checks.ts";
import { dailySetup } from "../../wings/daily.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import { findAccount, newAccount, signedIn } from "../accounts/account.ts";
import { checkLength, cleanField } from "../accounts/details.ts";
import { newId } from "../ids.ts";
import type { Realm, Visit } from "../realm.ts";
import type { AccountRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { add, type Change, remove, retrying } from "../store.ts";
import type { ChallengeRequest, NewLogin, Progress, TeacherPlay } from "./api.ts";
import { bestAt, challengeSlot, findChallenge, shownChallenge } from "./challenges.ts";
import { challengeContest } from "./contests.ts";
import { newPassword, removeScore, resetPassword } from "./hosts.ts";
import { loanedSetup } from "./loans.ts";
import type { ChallengeRecord } from "./records.ts";
import { scoreRemoval } from "./scores.ts";

const MOST = { names: 100, challenges: 200, title: 100 } as const;
const PAGE = 200;

/** "Ștefan Ionescu" gets "stefan.ionescu", which any keyboard can type. Other scripts are kept as they are. */
function loginFor(name: string): string {
  const plain = name.normalize("NFKD").replace(/(?<=[a-z])[\u0300-\u036f]+/gi, "");
  const words = plain
    .toLowerCase()
    .normalize("NFC")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["player"];
  return [...words.join(".")].slice(0, 60).join("");
}

async function createAccounts(realm: Realm, given: string[]): Promise<NewLogin[]> {
  const names = given.map((name) => cleanField("name", name)).filter(Boolean);
  if (names.length === 0) throw new Refused("invalid", "hosting.class.no-names");
  if (names.length > MOST.names) throw new Refused("invalid", "hosting.class.many-names", { most: MOST.names });
  const pupils: { name: string; password: string; passwordHash: string }[] = [];
  // One hash at a time, which leaves room for others to sign in meanwhile.
  for (const name of names) {
    const password = newPassword();
    pupils.push({ name, password, passwordHash: await realm.hasher.hash(password) });
  }
  return retrying(async () => {
    const logins: NewLogin[] = [];
    const changes: Change[] = [];
    const isTaken = async (login: string): Promise<boolean> =>
      logins.some((each) => each.login === login) || (await findAccount(realm.store, login)) !== null;
    for (const { name, password, passwordHash } of pupils) {
      let login = loginFor(name);
      for (let number = 2; await isTaken(login); number++) login = `${loginFor(name)}${number}`;
      logins.push({ name, login, password });
      changes.push(add("account", newAccount(realm, { login, name, passwordHash, role: "player" })));
    }
    await realm.store.commit(changes);
    return logins;
  });
}

function challengeGame({ game, seed: chosen }: ChallengeRequest): ChallengeRecord["game"] {
  const seed = chosen || newId();
  checkLength("seed", seed);
  if (game.kind === "rpg") return { kind: "rpg", setup: loanedSetup(game.mode, game.class, seed) };
  let setup: WingsSetup = dailySetup(seed);
  if (game.rows) setup = { seed, maze: { type: "rows", rows: game.rows } };
  else if (game.mazeId) setup = { seed, maze: { type: "built-in", id: game.mazeId } };
  if (!isWingsSetup(wingsContent, setup)) throw new Refused("invalid", "hosting.challenge.bad-maze");
  return { kind: "wings", setup };
}

async function progressOf({ store }: Realm, account: AccountRecord, challenges: ChallengeRecord[]): Promise<Progress> {
  const { id: accountId, name, login, mapsCompleted } = account;
  const heroes = await store.find("hero", { where: { accountId } });
  const [lastGame] = await store.find("game", {
    where: { accountId },
    orderBy: "playedAt",
    descending: true,
    limit: 1,
  });
  const scores = challenges.length > 0 ? await store.find("score", { where: { accountId } }) : [];
  const mazes = wingsContent.mazes.flatMap(({ id }) => account.mazeRecords[id] ?? []);
  const bests = challenges.map(({ id }) => [id, bestAt(id, scores)]);
  return {
    ...{ accountId, name, login, mapsCompleted },
    playedAt: lastGame?.playedAt ?? null,
    host: account.role === "host",
    level: Math.max(0, ...heroes.map(({ level }) => level)),
    campaignMap: Math.max(0, ...heroes.map(({ campaign }) => campaign?.progress.map ?? 0)),
    mazesCleared: mazes.filter(({ bestTicks }) => bestTicks !== null).length,
    stars: mazes.reduce((sum, { stars }) => sum + stars, 0),
    challenges: Object.fromEntries(bests.filter(([, best]) => best !== null)),
  };
}

export function teacherPlay(visit: Visit): TeacherPlay {
  const { realm } = visit;
  const { store } = realm;

  function asHost<Request, Result>(work: (request: Request) => Promise<Result>): (request: Request) => Promise<Result> {
    return async (request) => {
      if ((await signedIn(visit)).role !== "host") throw new Refused("forbidden", "hosting.class.hosts-only");
      return work(request);
    };
  }

  return {
    createAccounts: asHost(({ names }) => createAccounts(realm, names)),
    resetPassword: asHost(async ({ accountId }) => {
      const account = await store.get("account", accountId);
      if (account?.role !== "player") throw new Refused("forbidden", "hosting.class.players-only");
      return { name: account.name, login: account.login, password: await resetPassword(realm, accountId) };
    }),
    setChallenge: asHost(async (request) => {
      const title = printable(request.title).trim();
      if (title === "" || [...title].length > MOST.title) {
        throw new Refused("invalid", "hosting.challenge.bad-title", { most: MOST.title });
      }
      if ((await store.find("challenge", { offset: MOST.challenges - 1, limit: 1 })).length > 0) {
        throw new Refused("invalid", "hosting.challenge.many", { most: MOST.challenges });
      }
      const challenge = { id: newId(), revision: 1, title, game: challengeGame(request), createdAt: realm.now() };
      await store.commit([add("challenge", challenge)]);
      return shownChallenge(challenge);
    }),
    removeChallenge: asHost(({ challengeId }) =>
      retrying(async () => {
        const changes = [remove("challenge", (await findChallenge(realm, challengeId)).id)];
        const scores = await store.find("score", { where: { contest: challengeContest(challengeId) } });
        for (const score of scores) changes.push(...(await scoreRemoval(realm, score)));
        // Every player's slot for it starts alike, and "~" sorts after any id.
        const slots = { above: challengeSlot(challengeId, ""), below: challengeSlot(challengeId, "~") };
        for (const { id } of await store.find("game", { orderBy: "slot", ...slots })) changes.push(remove("game", id));
        await store.commit(changes);
        return null;
      }),
    ),
    removeScore: asHost(({ scoreId }) => removeScore(realm, scoreId).then(() => null)),
    progress: asHost(async ({ after }) => {
      const accounts = await store.find("account", { orderBy: "loginKey", above: after, limit: PAGE });
      const challenges = await store.find("challenge");
      const players: Progress[] = [];
      for (const account of accounts) {
        if (account.role !== "guest") players.push(await progressOf(realm, account, challenges));
      }
      return { players, next: accounts[PAGE - 1]?.loginKey ?? null };
    }),
  };
}
