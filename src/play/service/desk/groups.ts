import type { BackupEntry } from "../../../formats/backup/format.ts";
import { withParts } from "../../files/packs.ts";
import { cleanField } from "../accounts/details.ts";
import type { Backend } from "../backend.ts";
import { challengeRemoval } from "../community/set-challenges.ts";
import { findGroup, type GroupRecord, NO_GROUP } from "../community/students.ts";
import { newId } from "../ids.ts";
import type { GroupsService } from "../methods/desk.ts";
import { Refused } from "../refused.ts";
import { add, type Change, type Reader, remove, retrying, update } from "../store.ts";
import { TABLE_NAMES, type TableName, tableRule } from "../tables.ts";
import type { Group } from "./api.ts";
import { groupKey } from "./group-names.ts";
import { rosterGuard } from "./guard.ts";

export const MOST_GROUPS = 500;

export function newGroup({ now }: Backend, name: string, existing: number): GroupRecord {
  if (existing >= MOST_GROUPS) throw new Refused("invalid", "desk.group.many", { most: MOST_GROUPS });
  return { id: newId(), revision: 1, name, selfService: false, createdAt: now() };
}

function cleanName(given: string): string {
  const name = cleanField("name", given);
  if (groupKey(name) === "") throw new Refused("invalid", "desk.group.unnamed");
  return name;
}

async function shown(store: Reader, { id, name, selfService }: GroupRecord): Promise<Group> {
  return { id, name, selfService, size: (await store.list("student", { where: { groupId: id } })).length };
}

const tablesWith = (column: string): TableName[] => TABLE_NAMES.filter((table) => column in tableRule(table).columns);
const GROUP_TABLES = tablesWith("groupId").filter((table) => table !== "student");

async function entriesWhere(store: Reader, tables: TableName[], where: object): Promise<BackupEntry[]> {
  const found = await Promise.all(tables.map((table) => store.find(table, { where: where as never })));
  return tables.flatMap((table, at) => found[at]?.map((record) => ({ table, record })) ?? []);
}

/** A student with all that they own and all that it refers to, but no password: a restored one gets a new slip. */
async function studentEntries(store: Reader, accountId: string): Promise<BackupEntry[]> {
  const account = await store.get("account", accountId);
  if (!account) return [];
  const tables = tablesWith("accountId").filter((table) => !tableRule(table).temporary && table !== "origin");
  const owned = await entriesWhere(store, tables, { accountId });
  const entries = [{ table: "account", record: { ...account, passwordHash: null, terminalOnly: true } }, ...owned];
  const named = owned.flatMap(({ table, record }) => tableRule(table as TableName).needs?.(record as never).pack);
  for (const packId of await withParts(store, named)) {
    const pack = await store.get("pack", packId);
    if (pack && pack.accountId !== accountId) entries.push({ table: "pack", record: pack });
  }
  return entries;
}

export function groupsService(backend: Backend): GroupsService {
  const { store } = backend;
  return {
    async groups() {
      const groups = await Promise.all((await store.find("group")).map((group) => shown(store, group)));
      return groups.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
    },
    createGroup: (request) =>
      retrying(async () => {
        const name = cleanName(request.name);
        const guard = await rosterGuard(store);
        const groups = await store.find("group");
        const known = groups.find((group) => groupKey(group.name) === groupKey(name));
        const group = known ?? newGroup(backend, name, groups.length);
        if (!known) await store.commit([guard, add("group", group)]);
        return shown(store, group);
      }),
    editGroup: ({ groupId, ...given }) =>
      retrying(async () => {
        const guard = await rosterGuard(store);
        const group = await findGroup(store, groupId);
        const name = cleanName(given.name ?? group.name);
        const isTaken = (other: GroupRecord): boolean =>
          other.id !== groupId && groupKey(other.name) === groupKey(name);
        if (name !== group.name && (await store.find("group")).some(isTaken)) {
          throw new Refused("conflict", "desk.group.taken", { name });
        }
        await store.commit([
          guard,
          update("group", group, { name, selfService: given.selfService ?? group.selfService }),
        ]);
        return null;
      }),
    removeGroup: ({ groupId }) =>
      retrying(async () => {
        const changes: Change[] = [await rosterGuard(store), remove("group", groupId)];
        for (const student of await store.find("student", { where: { groupId } })) {
          changes.push(update("student", student, { groupId: NO_GROUP }));
        }
        for (const table of GROUP_TABLES) {
          for (const { id } of await store.find(table, { where: { groupId } as never }))
            changes.push(remove(table, id));
        }
        for (const challenge of await store.find("challenge")) {
          if (challenge.groupId === groupId) changes.push(...(await challengeRemoval(backend, challenge.id)));
        }
        await store.commit(changes);
        return null;
      }),
    async exportGroup({ groupId, after }) {
      const group = await findGroup(store, groupId);
      const [student] = await store.find("student", { where: { groupId }, above: after, limit: 1 });
      if (student) return { entries: await studentEntries(store, student.accountId), next: student.id };
      const challenges = (await store.find("challenge")).filter((each) => (each.groupId ?? groupId) === groupId);
      const entries = [
        { table: "group", record: group },
        ...challenges.map((record) => ({ table: "challenge", record })),
        ...(await entriesWhere(store, GROUP_TABLES, { groupId })),
      ];
      return { entries, next: null };
    },
  };
}
