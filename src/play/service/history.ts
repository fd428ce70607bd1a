import { signedInId } from "./accounts/account.ts";
import { heroesOf } from "./accounts/profile.ts";
import type { Session } from "./backend.ts";
import { whyMissing } from "./damage/missing.ts";
import { beginHeavyWork } from "./heavy.ts";
import type { HistoryService } from "./methods/history.ts";
import type { HeroRecord } from "./records.ts";
import { Refused } from "./refused.ts";
import type { HistoryEntry } from "./shapes.ts";

type Game = HistoryEntry["game"];

/** A name that is hidden today is hidden in yesterday's games too. */
function withoutHiddenName(game: Game, heroes: readonly HeroRecord[]): Game {
  if (game.kind !== "rpg") return game;
  const isHidden = heroes.some((hero) => hero.hidden && hero.class === game.hero.class && hero.name === game.hero.name);
  return isHidden ? { ...game, hero: { ...game.hero, name: null } } : game;
}

export function historyService(session: Session): HistoryService {
  const { backend } = session;
  const { store } = backend;
  return {
    async history() {
      const where = { accountId: signedInId(session) };
      const records = await store.find("history", { where, orderBy: "finishedAt", descending: true });
      const heroes = await heroesOf(store, where.accountId);
      return records.map(({ id, finishedAt, entry }) => ({
        ...entry,
        game: withoutHiddenName(entry.game, heroes),
        replayId: id,
        finishedAt,
      }));
    },
    async replay({ replayId }) {
      const accountId = signedInId(session);
      const replay = await store.get("replay", replayId);
      if (replay?.accountId !== accountId) {
        const isListed = (await store.get("history", replayId))?.accountId === accountId;
        const wasTooLong = isListed && (await store.list("replay", { where: { id: replayId } })).length === 0;
        if (wasTooLong) throw new Refused("missing", "upkeep.replay.too-long");
        throw await whyMissing(store, "replay", { id: replayId, accountId }, "play.replay.missing");
      }
      const played = (await store.get("history", replayId))?.entry.game;
      const game = played && withoutHiddenName(played, await heroesOf(store, accountId));
      if (game?.kind !== "rpg" || game.hero.name !== null) return { file: replay.file };
      beginHeavyWork(backend);
      const { namelessReplay } = await import("./nameless-replay.ts");
      return { file: await namelessReplay(backend, accountId, replay.file) };
    },
    async packOfReplay(recording) {
      const { rulebookOfReplay } = await import("./replay-packs.ts");
      return { pack: (await rulebookOfReplay(backend, signedInId(session), recording))?.pack ?? null };
    },
  };
}
