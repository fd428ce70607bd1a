import { dailySetup } from "../../../wings/daily.ts";
import { signedIn } from "../accounts/account.ts";
import type { Backend, Session } from "../backend.ts";
import { editionsOf } from "../editions.ts";
import type { DailiesService } from "../methods/contests.ts";
import type { AccountRecord } from "../records.ts";
import { retrying } from "../store.ts";
import type { GameKind } from "./api.ts";
import { dailyContest, dayAt, endOf } from "./contests.ts";
import { datedEntry, datedSeed } from "./dated.ts";
import { type ContestEntry, enterFlight, enterMap } from "./entering.ts";
import { dailyMapSetup } from "./loans.ts";

const dailyFor = (backend: Backend, account: AccountRecord, kind: GameKind, day: string) =>
  datedEntry(backend, account, {
    purpose: "daily",
    slot: `daily-${kind}:${account.id}`,
    contest: dailyContest(backend, kind, day),
    day,
  });

export function dailiesService(session: Session): DailiesService {
  const { backend } = session;

  async function todaysEntry(kind: GameKind): Promise<{ entry: ContestEntry; day: string; seed: string }> {
    const account = await signedIn(session);
    const day = dayAt(backend.now());
    const { entry } = await dailyFor(backend, account, kind, day);
    return { entry, day, seed: await datedSeed(backend, account, `daily-${day}`, `${kind} ${day}`) };
  }

  return {
    async dailies() {
      const account = await signedIn(session);
      const day = dayAt(backend.now());
      const { daily, entry } = await dailyFor(backend, account, "rpg", day);
      // An open game may be yesterday's, or of an earlier edition.
      const open = entry.resumes && entry.earlier?.kind === "rpg" ? entry.earlier.setup : null;
      const rpg = { ...daily, hero: (open ?? dailyMapSetup(editionsOf(backend).newest.rpg, day, "")).hero };
      return { day, endsAt: endOf(day), rpg, wings: (await dailyFor(backend, account, "wings", day)).daily };
    },
    startDailyMap: () =>
      retrying(async () => {
        const { entry, day, seed } = await todaysEntry("rpg");
        return enterMap(backend, entry, dailyMapSetup(editionsOf(backend).newest.rpg, day, seed));
      }),
    startDailyFlight: ({ pace }) =>
      retrying(async () => {
        const { entry, seed } = await todaysEntry("wings");
        return enterFlight(backend, entry, dailySetup(seed), pace);
      }),
  };
}
