import type { AccountRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import type { Enrolled } from "../shapes.ts";
import type { Reader } from "../store.ts";
import type { Records } from "../tables.ts";

export type GroupRecord = Records["group"];
export type StudentRecord = Records["student"];

/** The `groupId` of a student who is in no group. */
export const NO_GROUP = "";

export async function findGroup(store: Reader, groupId: string): Promise<GroupRecord> {
  const group = await store.get("group", groupId);
  if (!group) throw new Refused("missing", "desk.group.missing");
  return group;
}

/** null for an account that no host has enrolled. */
export async function enrolmentOf(store: Reader, { id, role }: AccountRecord): Promise<Enrolled | null> {
  const student = role === "player" ? await store.get("student", id) : null;
  if (!student) return null;
  const group = student.groupId === NO_GROUP ? null : await store.get("group", student.groupId);
  return { group: group && { id: group.id, name: group.name }, selfService: group?.selfService ?? false };
}

export const groupIdOf = async (store: Reader, accountId: string): Promise<string> =>
  (await store.get("student", accountId))?.groupId ?? NO_GROUP;

/** The accounts of a group's students, by login. */
export async function membersOf(store: Reader, groupId: string): Promise<AccountRecord[]> {
  const students = await store.find("student", { where: { groupId } });
  const accounts = await Promise.all(students.map(({ accountId }) => store.get("account", accountId)));
  return accounts.filter((account) => account !== null).sort((one, other) => (one.loginKey < other.loginKey ? -1 : 1));
}

/** A student's login is the host's to change. So is their name, unless their group allows it. */
export async function checkMayEdit(
  store: Reader,
  account: AccountRecord,
  { login = account.login, name = account.name }: { login?: string; name?: string },
): Promise<void> {
  const enrolled = await enrolmentOf(store, account);
  if (!enrolled) return;
  if (login !== account.login) throw new Refused("forbidden", "desk.student.login-locked");
  if (name !== account.name && !enrolled.selfService) throw new Refused("forbidden", "desk.student.name-locked");
}

export async function checkMayDelete(store: Reader, account: AccountRecord): Promise<void> {
  if ((await enrolmentOf(store, account))?.selfService === false) {
    throw new Refused("forbidden", "desk.student.delete-locked");
  }
}
