import { closedLocks, liftLock } from "../../play/service/accounts/locks.ts";
import { damagedRecords, setAside } from "../../play/service/damage/damaged-records.ts";
import { sayDamaged, sayLock } from "../../text/hosting/upkeep.ts";
import { printable } from "../../text/printable.ts";
import type { Run } from "../usage/spec.ts";

export const listLocks: Run<never> = async ({ backend, text, print }) => {
  const locks = await closedLocks(await backend());
  if (locks.length === 0) print(text.say("upkeep.lock.none"));
  for (const lock of locks) print(`${lock.id}\t${sayLock(text, lock)}`);
  return 0;
};

export const unlock: Run<never> = async ({ backend: open, text, print }, _options, [lockId = ""]) => {
  const backend = await open();
  const ids = lockId === "all" ? (await closedLocks(backend)).map(({ id }) => id) : [lockId];
  for (const id of ids) await liftLock(backend, id);
  print(text.say("upkeep.lock.lifted", { count: ids.length }));
  return 0;
};

export const listDamaged: Run<never> = async ({ backend, text, print }) => {
  const records = await damagedRecords(await backend(), null);
  if (records.length === 0) print(text.say("upkeep.damage.none"));
  for (const record of records) print([record.table, printable(record.id), sayDamaged(text, record)].join("\t"));
  return 0;
};

export const setDamagedAside: Run<never> = async ({ backend, text, print }, _options, [table = "", id = ""]) => {
  await setAside(await backend(), { table, id }, null);
  print(text.say("upkeep.damage.set-aside.done"));
  return 0;
};
