import { newAccount } from "../accounts/account.ts";
import { cleanField } from "../accounts/details.ts";
import type { Backend, Session } from "../backend.ts";
import { loginDispenser, releasedLogin } from "../desk/logins.ts";
import type { TeacherService } from "../methods/teacher.ts";
import { Refused } from "../refused.ts";
import { add, type Change, retrying } from "../store.ts";
import type { NewLogin } from "./api.ts";
import { findChallenge } from "./challenges.ts";
import { findPlayer, newPassword, removeScore, resetPassword } from "./hosts.ts";
import { progressPage } from "./progress.ts";
import { challengeRemoval, editChallenge, setChallenge } from "./set-challenges.ts";

const MOST_NAMES = 100;

async function createAccounts(backend: Backend, given: string[]): Promise<NewLogin[]> {
  const names = given.map((name) => cleanField("name", name)).filter(Boolean);
  if (names.length === 0) throw new Refused("invalid", "hosting.class.no-names");
  if (names.length > MOST_NAMES) throw new Refused("invalid", "hosting.class.many-names", { most: MOST_NAMES });
  const pupils: { name: string; password: string; passwordHash: string }[] = [];
  // One hash at a time, which leaves room for others to sign in meanwhile.
  for (const name of names) {
    const password = newPassword();
    pupils.push({ name, password, passwordHash: await backend.hasher.hash(password) });
  }
  return retrying(async () => {
    const logins: NewLogin[] = [];
    const changes: Change[] = [];
    const freeLogin = loginDispenser(backend.store);
    for (const { name, password, passwordHash } of pupils) {
      const login = await freeLogin(releasedLogin(name));
      logins.push({ name, login, password });
      changes.push(add("account", newAccount(backend, { login, name, passwordHash, role: "player" })));
    }
    await backend.store.commit(changes);
    return logins;
  });
}

export function teacherService({ backend }: Session): TeacherService {
  return {
    createAccounts: ({ names }) => createAccounts(backend, names),
    async resetPassword({ accountId }) {
      const { name, login } = await findPlayer(backend.store, accountId);
      return { name, login, password: await resetPassword(backend, accountId) };
    },
    setChallenge: (request) => setChallenge(backend, request),
    editChallenge: (request) => editChallenge(backend, request),
    removeChallenge: ({ challengeId }) =>
      retrying(async () => {
        await findChallenge(backend, challengeId);
        await backend.store.commit(await challengeRemoval(backend, challengeId));
        return null;
      }),
    removeScore: ({ scoreId }) => removeScore(backend, scoreId).then(() => null),
    progress: (request) => progressPage(backend, request),
  };
}
