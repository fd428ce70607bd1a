import type { Edition } from "../../../editions/editions.ts";
import type { Problem } from "../../../formats/problem.ts";
import { hashData } from "../../../kernel/hash.ts";
import { isReplay } from "../../../replay/unpack.ts";
import type { RpgCommand } from "../../../rpg/commands.ts";
import { isWingsSetup } from "../../../wings/checks.ts";
import type { Backend } from "../../service/backend.ts";
import { fromBase64 } from "../../service/base64.ts";
import { editionFor, editionOf } from "../../service/editions.ts";
import { adoptedSlot } from "../../service/flight-slots.ts";
import { LIMITS } from "../../service/limits.ts";
import type { AccountRecord, GameRecord, HeroRecord, MapRecord } from "../../service/records.ts";
import { Refused } from "../../service/refused.ts";
import { isRun, isUnderWay, runSlot } from "../../service/runs/under-way.ts";
import { commandsIn } from "../../service/saved-game.ts";
import type { InEdition } from "../../service/stored.ts";
import { tableRule } from "../../service/tables.ts";
import { joinedRecord, packIn, partsOf } from "../packs.ts";
import { EVERYONE, type PackRecord, packRecord } from "../records.ts";
import { type Rulebook, rulebookOf } from "../rulebook.ts";
import { packContent, shelfRecord } from "../shelf.ts";
import { ADOPTED_TABLES, type BackupRecord, recordsOf } from "./tables.ts";

/** What a server spends on the open games of one upload. */
const MOST = { games: 100, commands: 50_000 } as const;

/** The part of an id that stays the same wherever its record is carried. */
export const rootOf = (id: string): string => id.replace(/_.*/s, "");

/** Gives each carried record the id of its counterpart in this account, or else one that no other account can have. */
async function idsFor({ store }: Backend, accountId: string): Promise<(id: string) => string> {
  const own = new Map<string, string>();
  for (const table of ["hero", "game", "history"] as const) {
    for (const { id } of await store.find(table, { where: { accountId } })) own.set(rootOf(id), id);
  }
  return (id) =>
    own.get(rootOf(id)) ?? `${/^[a-z0-9]{1,32}$/.test(rootOf(id)) ? rootOf(id) : hashData(id)}_${hashData(accountId)}`;
}

/** A server trusts no saved map, so it plays the commands again from the set-up. */
async function replayed(game: MapRecord, { rpg }: Rulebook, budget: { commands: number }): Promise<MapRecord> {
  // Between two maps of a run, the log is kept with the finished ones.
  const commands = commandsIn<RpgCommand>(game.status === "won" ? (game.finishedMaps?.at(-1)?.log ?? "") : game.log);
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
  backend: Backend,
  game: GameRecord,
  rulebook: Rulebook,
  budget: { commands: number },
): Promise<GameRecord> {
  const { rpg, wings, wingsContent } = rulebook;
  if (game.kind === "wings") {
    const state = wings.restore(game.snapshot);
    if (!isWingsSetup(wingsContent, game.setup) || wings.status(state) !== "playing") throw new RangeError("No flight");
    // Its replay would be flown from a log that nobody has checked.
    return { ...game, snapshot: wings.save(state), log: backend.hosted ? "-\n" : game.log };
  }
  const checked = backend.hosted ? await replayed(game, rulebook, budget) : game;
  const state = rpg.restore(checked.snapshot);
  rpg.view(state);
  if (rpg.status(state) !== game.status) throw new RangeError("Not the map that was saved");
  // The replay of a run would be made from logs that nobody has checked.
  const finishedMaps = backend.hosted ? game.finishedMaps?.map((map) => ({ ...map, log: "-\n" })) : game.finishedMaps;
  return { ...checked, finishedMaps };
}

function isReplayFile(base64: string): boolean {
  try {
    return isReplay(fromBase64(base64));
  } catch {
    return false;
  }
}

/** By the id that each had in the file. */
function adoptedPacks(carried: PackRecord[], owner: string): Map<string, PackRecord> {
  const whole = new Map(
    carried.flatMap(({ id, pack, joins }) => (joins ? [] : [[id, packRecord(owner, pack)] as const])),
  );
  const newId = (id: string): string => whole.get(id)?.id as string;
  const joined = carried.flatMap((record) => {
    if (!record.joins || !partsOf(record).every((id) => whole.has(id))) return [];
    const { pack, stories } = record.joins;
    return [
      [
        record.id,
        joinedRecord(owner, { pack: pack && newId(pack), stories: [...new Set(stories.map(newId))] }),
      ] as const,
    ];
  });
  return new Map([...whole, ...joined]);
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
 * Makes a player's backup into records of `account`. Every id and owner is made anew, nothing is ranked, and only
 * a player's own tables are taken, so whatever the file says, it reaches nobody else.
 */
export async function adopt(
  backend: Backend,
  account: AccountRecord,
  carried: readonly BackupRecord[],
  editions: readonly Edition[],
): Promise<{ entries: BackupRecord[]; warnings: Problem[] }> {
  const accountId = account.id;
  const shelfOwner = backend.hosted ? accountId : EVERYONE;
  const idOf = await idsFor(backend, accountId);
  const owned = <Record extends { id: string; playedAt?: number }>(record: Record): Record => ({
    ...record,
    ...(record.playedAt !== undefined && { playedAt: Math.min(record.playedAt, backend.now()) }),
    id: idOf(record.id),
    accountId,
  });
  const packs = adoptedPacks(recordsOf(carried, "pack"), shelfOwner);
  const byNewId = new Map([...packs.values()].map((record) => [record.id, record]));
  const packOf = (id: string | null): PackRecord | undefined => packs.get(id ?? "");
  const rulebooks = new Map<string, Rulebook>();
  function rulebookFor(record: InEdition & { packId: string | null }): Rulebook {
    const key = `${editionOf(record)} ${record.packId}`;
    const stored = packOf(record.packId);
    const rulebook =
      rulebooks.get(key) ??
      rulebookOf(stored ? packIn(stored, (id) => byNewId.get(id) as PackRecord) : null, editionFor(record, editions));
    rulebooks.set(key, rulebook);
    return rulebook;
  }

  const entries: BackupRecord[] = [...packs.values()].map((record) => ({ table: "pack", record }));
  for (const theirs of recordsOf(carried, "account")) {
    const { id, login, loginKey, passwordHash, terminalOnly, role } = account;
    entries.push({ table: "account", record: { ...theirs, id, login, loginKey, passwordHash, terminalOnly, role } });
  }
  const heroes = recordsOf(carried, "hero");
  const here = await backend.store.find("hero", { where: { accountId } });
  if (new Set([...here, ...heroes].map(({ id }) => idOf(id))).size > LIMITS.heroes) {
    throw new Refused("invalid", "play.hero.many", { most: LIMITS.heroes });
  }
  for (const { campaign: begun, ...hero } of heroes) {
    const campaign = begun && knownCampaign({ ...begun, packId: packOf(begun.packId)?.id ?? null }, rulebookFor(begun));
    // A lost pack gets an id of this owner's, since the one in the file may be another player's.
    const packId = hero.packId && (packOf(hero.packId)?.id ?? hashData(hero.packId) + shelfOwner);
    entries.push({ table: "hero", record: { ...owned(hero), campaign, ...(packId && { packId }) } });
  }
  for (const { name, content, addedAt } of recordsOf(carried, "shelf")) {
    if ("packId" in content && !packOf(content.packId)) continue;
    const kept = "rows" in content ? content : packContent(content.kind, packOf(content.packId) as PackRecord);
    entries.push({ table: "shelf", record: shelfRecord(shelfOwner, name, kept, Math.min(addedAt, backend.now())) });
  }
  for (const { table, record } of carried.filter((entry) => ADOPTED_TABLES.includes(entry.table))) {
    const adopted = tableRule(table).adopt?.(record, { accountId, idOf });
    entries.push({ table, record: { ...adopted, accountId } } as BackupRecord);
  }

  const replays = new Map(recordsOf(carried, "replay").map((replay) => [replay.id, replay]));
  const latest = recordsOf(carried, "history").sort((one, other) => other.finishedAt - one.finishedAt);
  for (const history of latest.slice(0, LIMITS.replays)) {
    const replay = replays.get(history.id);
    if (!replay || !isReplayFile(replay.file)) continue;
    const record = { ...owned(history), finishedAt: Math.min(history.finishedAt, backend.now()), ranked: false };
    entries.push({ table: "history", record }, { table: "replay", record: owned(replay) });
  }

  const budget = { commands: MOST.commands };
  const open = recordsOf(carried, "game").filter((game) => isUnderWay(game) && game.purpose === "own");
  let lost = backend.hosted ? open.splice(MOST.games).length : 0;
  for (const game of open) {
    const hasItsPack = game.packId === null || packs.has(game.packId);
    const checked = hasItsPack ? await playable(backend, game, rulebookFor(game), budget).catch(() => null) : null;
    const unranked = { board: null, replayId: null, packId: packOf(game.packId)?.id ?? null };
    if (checked?.kind === "wings") {
      const slot = adoptedSlot(accountId, checked);
      entries.push({ table: "game", record: { ...owned(checked), ...unranked, slot } });
    } else if (isRun(checked)) {
      const finishedMaps = checked.finishedMaps?.map((map) => ({ ...map, gameId: idOf(map.gameId) }));
      const slot = runSlot(accountId);
      entries.push({ table: "game", record: { ...owned(checked), ...unranked, heroId: null, finishedMaps, slot } });
    } else if (checked?.heroId) {
      const heroId = idOf(checked.heroId);
      entries.push({ table: "game", record: { ...owned(checked), ...unranked, heroId, slot: heroId } });
    } else lost++;
  }
  return { entries, warnings: lost > 0 ? [{ code: "files.backup.games-left", values: { count: lost } }] : [] };
}
