import type { Pack } from "../../formats/pack/pack.ts";
import { contentHash } from "../../replay/content-hash.ts";
import type { Header } from "../../replay/format.ts";
import { loadPack } from "../files/packs.ts";
import { EVERYONE } from "../files/records.ts";
import { openRulebook, type Rulebook } from "../files/rulebook.ts";
import type { Backend } from "./backend.ts";
import { isGameDamage } from "./damage/damaged-records.ts";
import { beginHeavyWork } from "./heavy.ts";

export type Recording = Pick<Header, "kind" | "rules" | "content">;

/** The rulebook that a replay was recorded with, if it needs no pack or one that this player can reach. */
export async function rulebookOfReplay(
  backend: Backend,
  accountId: string | null,
  { kind, rules: edition, content }: Recording,
): Promise<{ rulebook: Rulebook; pack: Pack | null } | null> {
  const fits = (rulebook: Rulebook): boolean => contentHash(kind, rulebook[`${kind}Content`]) === content;
  const plain = await openRulebook(backend, { edition });
  if (fits(plain)) return { rulebook: plain, pack: null };
  beginHeavyWork(backend);
  for (const owner of new Set([accountId ?? EVERYONE, EVERYONE])) {
    for (const { id } of await backend.store.list("pack", { where: { accountId: owner } })) {
      const rulebook = await openRulebook(backend, { edition, packId: id }).catch((error: unknown) =>
        isGameDamage(error) ? null : Promise.reject(error),
      );
      if (rulebook && fits(rulebook)) return { rulebook, pack: (await loadPack(backend, id)).pack };
    }
  }
  return null;
}
