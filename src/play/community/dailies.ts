import { dailySetup } from "../../wings/daily.ts";
import { signedIn } from "../accounts/account.ts";
import { newId } from "../ids.ts";
import type { Realm, Visit } from "../realm.ts";
import type { AccountRecord } from "../records.ts";
import { gameInSlot } from "../saved-game.ts";
import { add, retrying } from "../store.ts";
import type { DailiesPlay, Daily, GameKind } from "./api.ts";
import { attemptId, dailyContest, dayAt, dayIn, endOf } from "./contests.ts";
import { type Entry, enterFlight, enterMap } from "./entering.ts";
import { dailyMapSetup } from "./loans.ts";

async function dailySecret({ store }: Realm): Promise<string> {
  const known = await store.get("secret", "daily");
  if (known) return known.value;
  const value = newId() + newId();
  await store.commit([add("secret", { id: "daily", value })]);
  return value;
}

/**
 * Off a server everyone shares the day's public seed. A server signs it with a secret of its own. Each game has its
 * own, since a flight's seed goes to the browser, and so have guests, who could otherwise scout the ranked map.
 */
async function dailySeed(realm: Realm, account: AccountRecord, kind: GameKind, day: string): Promise<string> {
  if (!realm.hosted) return `daily-${day}`;
  const bytes = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytes(await dailySecret(realm)), algorithm, false, ["sign"]);
  const subject = `${kind} ${day} ${account.role === "guest" ? "guests" : "ranked"}`;
  const signature = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes(subject)), 0, 16);
  return `daily-${day}-${Array.from(signature, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

async function standing(
  realm: Realm,
  account: AccountRecord,
  kind: GameKind,
  day: string,
): Promise<{ daily: Daily; entry: Entry }> {
  const accountId = account.id;
  const contest = dailyContest(realm, kind, day);
  const slot = `daily-${kind}:${accountId}`;
  const id = attemptId(accountId, contest);
  // The game is read first: one that starts in between is then noticed when ours would replace it.
  const earlier = await gameInSlot(realm.store, slot);
  const attempt = await realm.store.get("attempt", id);
  const today = earlier && dayIn(earlier.setup.seed) === day ? earlier : null;
  const unused = account.role !== "guest" && !attempt;
  // Practice that a guest left open makes way for the ranked attempt of their new account.
  const resumes = today?.status === "playing" && (today.board !== null || !unused);
  return {
    daily: {
      state: resumes ? "playing" : attempt || (today && !unused) ? "played" : "fresh",
      ranked: resumes ? today.board !== null : unused,
      score: attempt?.score ?? null,
    },
    entry: {
      ...{ accountId, purpose: "daily", slot, earlier, resumes },
      contest: unused ? contest : null,
      along: unused ? [add("attempt", { id, accountId, startedAt: realm.now(), score: null })] : [],
    },
  };
}

export function dailiesPlay(visit: Visit): Pick<DailiesPlay, "dailies" | "startDailyMap" | "startDailyFlight"> {
  const { realm } = visit;

  async function approach(kind: GameKind): Promise<{ entry: Entry; day: string; seed: string }> {
    const account = await signedIn(visit);
    const day = dayAt(realm.now());
    const { entry } = await standing(realm, account, kind, day);
    return { entry, day, seed: await dailySeed(realm, account, kind, day) };
  }

  return {
    async dailies() {
      const account = await signedIn(visit);
      const day = dayAt(realm.now());
      const rpg = { ...(await standing(realm, account, "rpg", day)).daily, hero: dailyMapSetup(day, "").hero };
      return { day, endsAt: endOf(day), rpg, wings: (await standing(realm, account, "wings", day)).daily };
    },
    startDailyMap: () =>
      retrying(async () => {
        const { entry, day, seed } = await approach("rpg");
        return enterMap(realm, entry, dailyMapSetup(day, seed));
      }),
    startDailyFlight: ({ pace }) =>
      retrying(async () => {
        const { entry, seed } = await approach("wings");
        return enterFlight(realm, entry, dailySetup(seed), pace);
      }),
  };
}
