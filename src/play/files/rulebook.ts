import { type Pack, rpgContentWith, wingsContentWith, withStories } from "../../formats/pack/pack.ts";
import { packWords } from "../../formats/pack/words.ts";
import { hashData } from "../../kernel/hash.ts";
import { rpgContent } from "../../rpg/built-in.ts";
import type { RpgContent } from "../../rpg/content.ts";
import { type RpgGame, rpgGame } from "../../rpg/game.ts";
import type { Words } from "../../text/text.ts";
import { wingsContent } from "../../wings/built-in.ts";
import type { WingsContent } from "../../wings/content.ts";
import { type WingsGame, wingsGame } from "../../wings/game.ts";
import type { Realm } from "../realm.ts";
import { Refused } from "../refused.ts";
import type { Reader, Store } from "../store.ts";
import { EVERYONE, type PackRecord, type ShelfRecord } from "./records.ts";

/** Both games, bound to the built-in content with a pack laid over it. */
export interface Rulebook {
  rpg: RpgGame;
  wings: WingsGame;
  rpgContent: RpgContent;
  wingsContent: WingsContent;
  words: Words | null;
}

function bind(rpg: RpgContent, wings: WingsContent, words: Words | null): Rulebook {
  return { rpg: rpgGame(rpg), wings: wingsGame(wings), rpgContent: rpg, wingsContent: wings, words };
}

let builtIn: Rulebook | undefined;

export function rulebookOf(pack: Pack | null): Rulebook {
  if (pack) {
    const words = { ...pack.translations, en: { ...packWords(pack), ...pack.translations?.en } };
    return bind(rpgContentWith(rpgContent, pack), wingsContentWith(wingsContent, pack), words);
  }
  builtIn ??= bind(rpgContent, wingsContent, null);
  return builtIn;
}

/** The id comes from the content and the owner, so nobody can put another pack in the place of someone else's. */
export function packRecord(accountId: string, pack: Pack): PackRecord {
  return { id: hashData(pack) + accountId, revision: 1, accountId, pack };
}

async function storedPack(store: Reader, packId: string): Promise<PackRecord> {
  const record = await store.get("pack", packId);
  if (!record) throw new Refused("missing", "files.pack.missing");
  return record;
}

const MOST_BOUND = 16;
const bound = new WeakMap<Store, Map<string, Rulebook>>();

export async function openRulebook({ store }: Realm, packId: string | null): Promise<Rulebook> {
  if (packId === null) return rulebookOf(null);
  const recent = bound.get(store) ?? new Map<string, Rulebook>();
  bound.set(store, recent);
  const rulebook = recent.get(packId) ?? rulebookOf((await storedPack(store, packId)).pack);
  recent.delete(packId);
  recent.set(packId, rulebook);
  if (recent.size > MOST_BOUND) recent.delete(recent.keys().next().value as string);
  return rulebook;
}

/** What is on everyone's shelf and on this player's own. */
export async function shelfOf(store: Reader, accountId: string | null): Promise<ShelfRecord[]> {
  const shelves = [...new Set([EVERYONE, accountId ?? EVERYONE])].map((owner) =>
    store.find("shelf", { where: { accountId: owner } }),
  );
  return (await Promise.all(shelves)).flat().sort((one, other) => other.addedAt - one.addedAt);
}

/** The pack that a new game is played with: the one asked for, with any stories that the player has brought. */
export async function packFor(realm: Realm, accountId: string, asked: string | undefined): Promise<string | null> {
  const { store } = realm;
  const chosen = asked === undefined ? null : await storedPack(store, asked);
  if (chosen && ![EVERYONE, accountId].includes(chosen.accountId)) throw new Refused("missing", "files.pack.missing");
  const shelved = chosen?.pack.onlyOwnStories ? [] : await shelfOf(store, accountId);
  const told = shelved.flatMap(({ content }) => (content.kind === "stories" ? content.packId : []));
  if (told.length === 0 || (!chosen && told.length === 1)) return chosen?.id ?? told[0] ?? null;
  const files = await Promise.all(told.map(async (packId) => (await storedPack(store, packId)).pack));
  const { keepUnshelved } = await import("./shelf.ts");
  return keepUnshelved(realm, realm.hosted ? accountId : EVERYONE, withStories(chosen?.pack ?? null, files));
}
