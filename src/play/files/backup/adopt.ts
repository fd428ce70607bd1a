import type { Problem } from "../../../formats/problem.ts";
import { hashData } from "../../../kernel/hash.ts";
import { isReplay } from "../../../replay/unpack.ts";
import type { RpgCommand } from "../../../rpg/commands.ts";
import { isWingsSetup } from "../../../wings/checks.ts";
import { fromBase64 } from "../../base64.ts";
import { LIMITS } from "../../limits.ts";
import type { Realm } from "../../realm.ts";
import type { AccountRecord, GameRecord, HeroRecord, MapRecord } from "../../records.ts";
import { Refused } from "../../refused.ts";
import { commandsIn } from "../../saved-game.ts";
import { EVERYONE, type PackRecord } from "../records.ts";
import { packRecord, type Rulebook, rulebookOf } from "../rulebook.ts";
import { packContent, shelfRecord } from "../shelf.ts";
import { type Entry, recordsOf } from "./tables.ts";

/** What a server spends on the open games of one upload. */
const MOST = { games: 100, commands: 50_000 } as const;

/** The part of an id that stays the same wherever its record is carried. */
export const rootOf = (id: string): string => id.replace(/_.*/s, "");

/** Gives each carried record the id of its twin in this account, or else one that no other account can have. */
async function idsFor({ store }: Realm, accountId: string): Promise<(id: string) => string> {
  const own = new Map<string, string>();
  for (const table of ["hero", "game", "history"] as const) {
    for (const { id } of await store.find(table, { where: { accountId } })) own.set(rootOf(id), id);
  }
  return (id) =>
    own.get(rootOf(id)) ?? `${/^[a-z0-9]{1,32}$/.test(rootOf(id)) ? rootOf(id) : hashData(id)}_${hashData(accountId)}`;
}

/** A server trusts no saved map, so it plays the commands again from the set-up. */
async function playedAgain(game: MapRecord, { rpg }: Rulebook, budget: { commands: number }): Promise<MapRecord> {
  const commands = commandsIn<RpgCommand>(game.log);
  const state = rpg.create(game.setup);
  for (const command of commands) {
    if (--budget.commands < 0 || !rpg.apply(state, command).ok) throw new RangeError("Not a game that was played");
    if (budget.commands % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  if (rpg.hash(state) !== rpg.hash(rpg.restore(game.snapshot))) throw new RangeError("Not the game that was saved");
  return { ...game, snapshot: rpg.save(state), turn: commands.length };
}

/** Throws unless the game can go on here. */
async function playable(
  realm: Realm,
  game: GameRecord,
  rulebook: Rulebook,
  budget: { commands: number },
): Promise<GameRecord> {
  const { rpg, wings, wingsContent } = rulebook;
  if (game.kind === "wings") {
    const state = wings.restore(game.snapshot);
    if (!isWingsSetup(wingsContent, game.setup) || wings.status(state) !== "playing") throw new RangeError("No flight");
    // Its replay would be flown from a log that nobody has checked.
    return { ...game, snapshot: wings.save(state), log: realm.hosted ? "-\n" : game.log };
  }
  const checked = realm.hosted ? await playedAgain(game, rulebook, budget) : game;
  const state = rpg.restore(checked.snapshot);
  rpg.view(state);
  if (rpg.status(state) !== "playing") throw new RangeError("No open map");
  return checked;
}

function isReplayFile(base64: string): boolean {
  try {
    return isReplay(fromBase64(base64));
  } catch {
    return false;
  }
}

/** A campaign may carry only what its content has. */
function knownCampaign(
  campaign: NonNullable<HeroRecord["campaign"]>,
  { rpgContent }: Rulebook,
): HeroRecord["campaign"] {
  const known = (ids: string[], table: { id: string }[]): string[] =>
    ids.filter((id) => table.some((each) => each.id === id));
  const { progress } = campaign;
  const relics = known(progress.relics, rpgContent.relics);
  return { ...campaign, progress: { ...progress, relics, potions: known(progress.potions, rpgContent.potions) } };
}

/**
 * Makes a player's backup into records of `account`. Every id and owner is made anew, nothing is ranked, and no
 * other table is taken, so whatever the file says, it reaches nobody else.
 */
export async function adopt(
  realm: Realm,
  account: AccountRecord,
  carried: readonly Entry[],
): Promise<{ entries: Entry[]; warnings: Problem[] }> {
  const accountId = account.id;
  const keeper = realm.hosted ? accountId : EVERYONE;
  const idOf = await idsFor(realm, accountId);
  const owned = <Record extends { id: string; playedAt?: number }>(record: Record): Record => ({
    ...record,
    ...(record.playedAt !== undefined && { playedAt: Math.min(record.playedAt, realm.now()) }),
    id: idOf(record.id),
    accountId,
  });
  const packs = new Map(recordsOf(carried, "pack").map(({ id, pack }) => [id, packRecord(keeper, pack)]));
  const packOf = (id: string | null): PackRecord | undefined => packs.get(id ?? "");
  const rulebooks = new Map<string | null, Rulebook>();
  const rulebookFor = (id: string | null): Rulebook =>
    rulebooks.get(id) ?? (rulebooks.set(id, rulebookOf(packOf(id)?.pack ?? null)).get(id) as Rulebook);

  const entries: Entry[] = [...packs.values()].map((record) => ({ table: "pack", record }));
  for (const theirs of recordsOf(carried, "account")) {
    const { id, login, loginKey, passwordHash, terminalOnly, role } = account;
    entries.push({ table: "account", record: { ...theirs, id, login, loginKey, passwordHash, terminalOnly, role } });
  }
  const heroes = recordsOf(carried, "hero");
  const here = await realm.store.find("hero", { where: { accountId } });
  if (new Set([...here, ...heroes].map(({ id }) => idOf(id))).size > LIMITS.heroes) {
    throw new Refused("invalid", "play.hero.many", { most: LIMITS.heroes });
  }
  for (const { campaign: begun, ...hero } of heroes) {
    const campaign =
      begun && knownCampaign({ ...begun, packId: packOf(begun.packId)?.id ?? null }, rulebookFor(begun.packId));
    entries.push({ table: "hero", record: { ...owned(hero), campaign } });
  }
  for (const { name, content, addedAt } of recordsOf(carried, "shelf")) {
    const kept = "rows" in content ? content : packContent(content.kind, packOf(content.packId) as PackRecord);
    entries.push({ table: "shelf", record: shelfRecord(keeper, name, kept, Math.min(addedAt, realm.now())) });
  }

  const replays = new Map(recordsOf(carried, "replay").map((replay) => [replay.id, replay]));
  const latest = recordsOf(carried, "history").sort((one, other) => other.finishedAt - one.finishedAt);
  for (const history of latest.slice(0, LIMITS.replays)) {
    const replay = replays.get(history.id);
    if (!replay || !isReplayFile(replay.file)) continue;
    const record = { ...owned(history), finishedAt: Math.min(history.finishedAt, realm.now()), ranked: false };
    entries.push({ table: "history", record }, { table: "replay", record: owned(replay) });
  }

  const budget = { commands: MOST.commands };
  const open = recordsOf(carried, "game").filter(({ status, purpose }) => status === "playing" && purpose === "own");
  let lost = realm.hosted ? open.splice(MOST.games).length : 0;
  for (const game of open) {
    const checked = await playable(realm, game, rulebookFor(game.packId), budget).catch(() => null);
    const unranked = { board: null, replayId: null, packId: packOf(game.packId)?.id ?? null };
    if (checked?.kind === "wings") {
      const slot = `flight:${accountId}:${checked.recordKey ?? ""}`;
      entries.push({ table: "game", record: { ...owned(checked), ...unranked, slot } });
    } else if (checked?.heroId) {
      const heroId = idOf(checked.heroId);
      entries.push({ table: "game", record: { ...owned(checked), ...unranked, heroId, slot: heroId } });
    } else lost++;
  }
  return { entries, warnings: lost > 0 ? [{ code: "files.backup.games-left", values: { count: lost } }] : [] };
}
