import type { Text } from "../text.ts";

export function sayLock(
  text: Text,
  { kind, login, address, until }: { kind: string; login: string | null; address: string | null; until: number },
): string {
  const who = login === null ? text.say("upkeep.lock.nobody") : text.say("upkeep.lock.somebody", { login });
  return text.say("upkeep.lock.line", {
    kind: kind.replaceAll("-", "_"),
    who,
    address: address ?? "",
    until: text.date(until),
  });
}

export function sayDamaged(
  text: Text,
  { table, id, login }: { table: string; id: string; login: string | null },
): string {
  const what = text.say("upkeep.damage.what", { table, id });
  return login === null ? what : text.say("upkeep.damage.owned", { what, login });
}
