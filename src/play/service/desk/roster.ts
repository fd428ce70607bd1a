import { removeAccount } from "../accounts/account.ts";
import { cleanDetails } from "../accounts/details.ts";
import { checkLoginFree } from "../accounts/signing-in.ts";
import type { Backend } from "../backend.ts";
import { findPlayer, signOff } from "../community/hosts.ts";
import { findGroup, NO_GROUP } from "../community/students.ts";
import type { StudentsService } from "../methods/desk.ts";
import type { AccountRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { add, type Change, retrying, update } from "../store.ts";
import type { Person } from "./api.ts";
import { rosterGuard } from "./guard.ts";

const PAGE = 500;

export function studentsService(backend: Backend): StudentsService {
  const { store } = backend;

  async function personOf({ id, name, login, role }: AccountRecord): Promise<Person> {
    const student = role === "player" ? await store.get("student", id) : null;
    const enrolment = { enrolled: student !== null, groupId: student?.groupId || null };
    return { accountId: id, name, login, host: role === "host", ...enrolment };
  }

  return {
    async roster({ after }) {
      const accounts = await store.find("account", { orderBy: "loginKey", above: after, limit: PAGE });
      const people = await Promise.all(accounts.filter(({ role }) => role !== "guest").map(personOf));
      return { people, next: accounts[PAGE - 1]?.loginKey ?? null };
    },
    editStudent: ({ accountId, ...given }) =>
      retrying(async () => {
        const account = await findPlayer(store, accountId);
        const details = cleanDetails(given);
        if (details.name === "") throw new Refused("invalid", "hosting.class.no-names");
        if (details.login !== undefined) await checkLoginFree(backend, details.login, accountId);
        const student = await store.get("student", accountId);
        const { name } = details;
        const renamed = student && name !== undefined ? [update("student", student, { name })] : [];
        await store.commit([update("account", account, details), ...renamed]);
        return null;
      }),
    moveStudents: ({ accountIds, groupId: asked }) =>
      retrying(async () => {
        const changes: Change[] = [await rosterGuard(store)];
        const groupId = asked === null ? NO_GROUP : (await findGroup(store, asked)).id;
        for (const accountId of new Set(accountIds)) {
          const account = await findPlayer(store, accountId);
          const { name } = account;
          const student = await store.get("student", accountId);
          if (student) changes.push(update("student", student, { groupId }));
          else if (groupId !== NO_GROUP) {
            // Writing to the account keeps it from being removed meanwhile, which would leave an orphan.
            changes.push(update("account", account, {}));
            changes.push(add("student", { id: accountId, accountId, groupId, name, listed: { name, groupId } }));
          }
        }
        await store.commit(changes);
        return null;
      }),
    async removeStudents({ accountIds }) {
      // One that is gone already was removed by an earlier try of this request.
      const present: string[] = [];
      for (const id of new Set(accountIds)) {
        if (await store.get("account", id)) present.push((await findPlayer(store, id)).id);
      }
      for (const id of present) {
        await removeAccount(backend, id);
        await store.commit([signOff(backend, id)]);
      }
      return null;
    },
  };
}
