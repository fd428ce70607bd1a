import { groupBy } from "../../files/pairing.ts";
import { findAccount, newAccount } from "../accounts/account.ts";
import { cleanField, loginKeyOf } from "../accounts/details.ts";
import type { Backend } from "../backend.ts";
import type { NewLogin } from "../community/api.ts";
import { type GroupRecord, NO_GROUP, type StudentRecord } from "../community/students.ts";
import { type EnrolmentService, PASSWORDS_AT_ONCE } from "../methods/desk.ts";
import { Refused } from "../refused.ts";
import { add, type Change, remove, retrying, update } from "../store.ts";
import type { PlannedStudent } from "./api.ts";
import { groupKey } from "./group-names.ts";
import { newGroup } from "./groups.ts";
import { rosterGuard } from "./guard.ts";
import { loginDispenser, plainLogin, releasedLogin } from "./logins.ts";
import { addSlip, listSlips, type NewPassword, newPasswords, renewSlips } from "./slips.ts";

type ClassList = readonly { name: string; group: string }[];

interface Row {
  name: string;
  group: GroupRecord | null;
  /** The enrolled student that it is. */
  match?: StudentRecord;
  /** Another enrolled student of that name. */
  namesake?: StudentRecord;
}

/** "LARK Ada" and "Ada Lark" are one name, and so are "Șoimu" and "Soimu". */
const nameKey = (name: string): string =>
  loginKeyOf(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .split(/[\s,.-]+/)
    .sort()
    .join(" ")
    .trim();

/** From the surest way that a student is the one in a row to the loosest. Each student matches one row at most. */
const MATCHES: ((student: StudentRecord, group: Pick<GroupRecord, "id" | "name">) => boolean)[] = [
  (student, { id }) => student.listed.groupId === id,
  (student, { id }) => student.groupId === id,
  // The group has been renamed since.
  ({ listed }, { name }) => listed.groupName !== undefined && groupKey(listed.groupName) === groupKey(name),
  (student, { id }) => student.groupId === NO_GROUP || id === NO_GROUP,
];

async function planRows(backend: Backend, list: ClassList): Promise<{ rows: Row[]; newGroups: Set<GroupRecord> }> {
  const { store } = backend;
  const groups = new Map((await store.find("group")).map((group) => [groupKey(group.name), group]));
  const newGroups = new Set<GroupRecord>();
  const rows = list.map((given): Row => {
    const [name, groupName] = [cleanField("name", given.name), cleanField("name", given.group)];
    if (name === "") throw new Refused("invalid", "hosting.class.no-names");
    const key = groupKey(groupName);
    if (key !== "" && !groups.has(key)) {
      const group = newGroup(backend, groupName, groups.size);
      groups.set(key, group);
      newGroups.add(group);
    }
    return { name, group: groups.get(key) ?? null };
  });
  const names = (await store.find("student")).flatMap((student) =>
    [...new Set([student.listed.name, student.name].map(nameKey))].map((key) => ({ key, student })),
  );
  const byName = groupBy(names, ({ key }) => key);
  const taken = new Set<StudentRecord>();
  for (const matches of MATCHES) {
    for (const row of rows.filter(({ match }) => !match)) {
      const free = (byName.get(nameKey(row.name)) ?? [])
        .map(({ student }) => student)
        .filter((each) => !taken.has(each));
      row.match = free.find((student) => matches(student, row.group ?? { id: NO_GROUP, name: "" }));
      row.namesake = free[0];
      if (row.match) taken.add(row.match);
    }
  }
  return { rows, newGroups };
}

async function previewEnrolment(backend: Backend, list: ClassList): Promise<PlannedStudent[]> {
  const { store } = backend;
  const loginOf = async ({ accountId }: StudentRecord): Promise<string> =>
    (await store.get("account", accountId))?.login ?? "";
  const freeLogin = loginDispenser(store);
  const planned: PlannedStudent[] = [];
  for (const { name, group, match, namesake } of (await planRows(backend, list)).rows) {
    const row = { name, group: group?.name ?? "" };
    if (match) {
      const now = match.groupId === NO_GROUP ? group : await store.get("group", match.groupId);
      planned.push({ name, group: now?.name ?? "", login: await loginOf(match), exists: true, namesake: null });
      continue;
    }
    const wanted = await plainLogin(name);
    const holder = (await findAccount(store, releasedLogin(name))) ?? (await findAccount(store, wanted));
    const isOutsider = holder && nameKey(holder.name) === nameKey(name) && !(await store.get("student", holder.id));
    const other = namesake ? await loginOf(namesake) : isOutsider ? holder.login : null;
    planned.push({ ...row, login: await freeLogin(wanted), exists: false, namesake: other });
  }
  return planned;
}

/** Creates the next few students who are missing. What is missing is worked out afresh, so no try creates one twice. */
function enrolSome(backend: Backend, list: ClassList): Promise<{ created: NewLogin[]; remaining: number }> {
  const { store } = backend;
  // Kept across retries, since hashing is slow.
  const passwords: NewPassword[] = [];
  return retrying(async () => {
    const guard = await rosterGuard(store);
    const { rows, newGroups } = await planRows(backend, list);
    const missing = rows.filter(({ match }) => !match);
    const next = missing.slice(0, PASSWORDS_AT_ONCE);
    const joining = rows.filter(({ match, group }) => group && match?.groupId === NO_GROUP);
    if (next.length + joining.length === 0) return { created: [], remaining: 0 };
    passwords.push(...(await newPasswords(backend, next.length - passwords.length)));

    const needed = [...newGroups].filter((group) => [...next, ...joining].some((row) => row.group === group));
    const changes: Change[] = [guard, ...needed.map((group) => add("group", group))];
    for (const { match, group } of joining) {
      if (match && group) changes.push(update("student", match, { groupId: group.id }));
    }
    const freeLogin = loginDispenser(store);
    const created: NewLogin[] = [];
    for (const [index, { name, group }] of next.entries()) {
      const drawn = passwords[index] as NewPassword;
      const login = await freeLogin(await plainLogin(name));
      const account = newAccount(backend, { login, name, passwordHash: drawn.passwordHash, role: "player" });
      const placed = { name, groupId: group?.id ?? NO_GROUP };
      const { id } = account;
      changes.push(
        add("account", account),
        add("student", { id, accountId: id, ...placed, listed: { ...placed, groupName: group?.name } }),
        addSlip(id, drawn),
      );
      created.push({ name, login, password: drawn.password });
    }
    await store.commit(changes);
    return { created, remaining: missing.length - next.length };
  });
}

export function enrolmentService(backend: Backend): EnrolmentService {
  const { store } = backend;
  return {
    previewEnrolment: ({ students }) => previewEnrolment(backend, students),
    enrol: ({ students }) => enrolSome(backend, students),
    slips: () => listSlips(store),
    serverAddresses: async () => backend.addresses ?? [],
    renewSlips: ({ accountIds }) => renewSlips(backend, accountIds).then(() => null),
    dismissSlips: ({ accountIds }) =>
      store.commit([...new Set(accountIds)].map((id) => remove("slip", id))).then(() => null),
  };
}
