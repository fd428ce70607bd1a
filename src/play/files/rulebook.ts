import { LRUCache } from "lru-cache";
import { builtInEditions, type Edition } from "../../editions/editions.ts";
import { type Pack, rpgContentWith, suits, wingsContentWith } from "../../formats/pack/pack.ts";
import { packWords } from "../../formats/pack/words.ts";
import type { RpgContent } from "../../rpg/content.ts";
import { type RpgGame, rpgGame } from "../../rpg/game.ts";
import type { Words } from "../../text/text.ts";
import type { WingsContent } from "../../wings/content.ts";
import { type WingsGame, wingsGame } from "../../wings/game.ts";
import type { Backend } from "../service/backend.ts";
import { checkEdition, editionOf, editionsOf, newestEdition } from "../service/editions.ts";
import { Refused } from "../service/refused.ts";
import type { Reader } from "../service/store.ts";
import type { InEdition } from "../service/stored.ts";
import { joinedRecord, LIGHT_PACK_BYTES, loadPack, storedPack } from "./packs.ts";
import { EVERYONE, type ShelfRecord } from "./records.ts";

/** Both games, bound to one edition's content with a pack laid over it. */
export interface Rulebook {
  /** Without the pack. */
  edition: Edition;
  rpg: RpgGame;
  wings: WingsGame;
  rpgContent: RpgContent;
  wingsContent: WingsContent;
  /** What the edition and the pack say differently from the catalogue. */
  words: Words | null;
  /** False if the pack needs what the edition lacks. */
  isSuited: boolean;
  /** Its texts are then sent as they come to be shown, and not all at once. */
  hasLargePack?: boolean;
}

function wordsOf({ words }: Edition, pack: Pack): Words {
  const own: Words = { ...pack.translations, en: { ...packWords(pack), ...pack.translations?.en } };
  const languages = Object.keys({ ...words, ...own });
  // The edition's translation of a text that the pack replaces would be of the wrong text.
  const kept = (lang: string): [string, string][] =>
    Object.entries(words?.[lang] ?? {}).filter(([key]) => !Object.hasOwn(own.en ?? {}, key));
  return Object.fromEntries(languages.map((lang) => [lang, { ...Object.fromEntries(kept(lang)), ...own[lang] }]));
}

function bind(edition: Edition, pack: Pack | null): Rulebook {
  const rpgContent = pack ? rpgContentWith(edition.rpg, pack) : edition.rpg;
  const wingsContent = pack ? wingsContentWith(edition.wings, pack) : edition.wings;
  const words = pack ? wordsOf(edition, pack) : edition.words;
  const games = { rpg: rpgGame(rpgContent), wings: wingsGame(wingsContent) };
  return { edition, ...games, rpgContent, wingsContent, words, isSuited: !pack || suits(pack, edition.rpg) };
}

const withoutPack = new WeakMap<Edition, Rulebook>();

export function rulebookOf(pack: Pack | null, edition: Edition = builtInEditions.newest): Rulebook {
  if (pack) return bind(edition, pack);
  const rulebook = withoutPack.get(edition) ?? bind(edition, null);
  withoutPack.set(edition, rulebook);
  return rulebook;
}

/** By the size of their packs as stored. A rulebook takes several times that in memory. */
const CACHE = { max: 200, maxSize: 32 << 20 };
const withPack = new WeakMap<Edition, LRUCache<string, Rulebook>>();

/** The rulebook of a stored game, campaign or challenge. One from a newer edition is refused. */
export async function openRulebook(
  backend: Backend,
  record: InEdition & { packId?: string | null },
): Promise<Rulebook> {
  checkEdition(backend, editionOf(record));
  const edition = await editionsOf(backend).load(editionOf(record));
  const { packId } = record;
  if (!packId) return rulebookOf(null, edition);
  const recent = withPack.get(edition) ?? new LRUCache<string, Rulebook>(CACHE);
  withPack.set(edition, recent);
  const known = recent.get(packId);
  if (known) return known;
  const { pack, bytes } = await loadPack(backend, packId);
  const rulebook = { ...rulebookOf(pack, edition), hasLargePack: bytes > LIGHT_PACK_BYTES };
  recent.set(packId, rulebook, { size: bytes + 1 });
  return rulebook;
}

/** The rulebook that a new game takes. */
export const newestRulebook = (backend: Backend, packId: string | null = null): Promise<Rulebook> =>
  openRulebook(backend, { edition: newestEdition(backend), packId });

/** What is on everyone's shelf and on this player's own. */
export async function shelfOf(store: Reader, accountId: string | null): Promise<ShelfRecord[]> {
  const shelves = [...new Set([EVERYONE, accountId ?? EVERYONE])].map((owner) =>
    store.find("shelf", { where: { accountId: owner } }),
  );
  return (await Promise.all(shelves)).flat().sort((one, other) => other.addedAt - one.addedAt);
}

/** Refuses a pack that is neither this player's nor everyone's. */
export async function checkOwnPack(store: Reader, accountId: string, packId: string | undefined): Promise<void> {
  const isOwnedBy = async (owner: string): Promise<boolean> =>
    (await store.list("pack", { where: { id: packId, accountId: owner } })).length > 0;
  if (packId !== undefined && !(await isOwnedBy(accountId)) && !(await isOwnedBy(EVERYONE))) {
    throw new Refused("missing", "files.pack.missing");
  }
}

/** Refuses to begin a game whose pack was written for a later edition. */
export function checkSuited({ isSuited, edition }: Rulebook): void {
  if (!isSuited) throw new Refused("invalid", "packs.edition", { edition: edition.number });
}

/** The pack that a new game is played with: the one asked for, with any stories that the player has brought. */
export async function packFor(backend: Backend, accountId: string, asked: string | undefined): Promise<string | null> {
  const { store } = backend;
  await checkOwnPack(store, accountId, asked);
  const shelved = await shelfOf(store, accountId);
  const stories = shelved.flatMap(({ content }) => (content.kind === "stories" ? content.packId : []));
  if (asked === undefined && stories.length <= 1) return stories[0] ?? null;
  if (asked !== undefined && (stories.length === 0 || (await storedPack(store, asked)).pack.onlyOwnStories))
    return asked;
  const { keepUnshelved } = await import("./shelf.ts");
  return keepUnshelved(backend, joinedRecord(backend.hosted ? accountId : EVERYONE, { pack: asked ?? null, stories }));
}
