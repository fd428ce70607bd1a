import { checkSetup } from "../../rpg/setup.ts";
import type { AccountsPlay } from "../api.ts";
import { refuseSetup } from "../begin.ts";
import { newId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import type { Visit } from "../realm.ts";
import type { HeroRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { gameInSlot } from "../saved-game.ts";
import { add, remove, retrying, update } from "../store.ts";
import { signedIn, signedInId } from "./account.ts";
import { cleanField } from "./details.ts";
import { heroesOf, heroOf, shownName } from "./profile.ts";

/** Another player's hero looks just like one that does not exist. */
export async function ownHero(visit: Visit, heroId: string): Promise<HeroRecord> {
  const accountId = signedInId(visit);
  const hero = await visit.realm.store.get("hero", heroId);
  if (hero?.accountId !== accountId) throw new Refused("missing", "play.hero.missing");
  return hero;
}

export function keepingHeroes(visit: Visit): Pick<AccountsPlay, "createHero" | "editHero" | "deleteHero"> {
  const { store, now } = visit.realm;
  return {
    createHero: ({ name, class: heroClass, hidden = false, level = 1 }) =>
      retrying(async () => {
        const account = await signedIn(visit);
        if (level !== 1 && account.role !== "guest") throw new Refused("forbidden", "play.hero.level");
        const basics = { name: cleanField("name", name), class: heroClass, level, experience: 0 };
        refuseSetup(checkSetup({ mode: "classic", seed: "", hero: basics }));
        if ((await heroesOf(store, account.id)).length >= LIMITS.heroes) {
          throw new Refused("invalid", "play.hero.many", { most: LIMITS.heroes });
        }
        const hero: HeroRecord = {
          ...basics,
          id: newId(),
          revision: 1,
          accountId: account.id,
          hidden,
          campaign: null,
          createdAt: now(),
          playedAt: now(),
        };
        await store.commit([add("hero", hero), update("account", account, { playedAt: now() })]);
        return heroOf(hero, null);
      }),
    editHero: ({ heroId, name, hidden }) =>
      retrying(async () => {
        const hero = await ownHero(visit, heroId);
        const fields = {
          name: name === undefined ? hero.name : cleanField("name", name),
          hidden: hidden ?? hero.hidden,
        };
        const edited = { ...hero, ...fields };
        const game = await gameInSlot(store, heroId);
        const renaming = game ? [update("game", game, { renamed: { name: shownName(edited) } })] : [];
        await store.commit([update("hero", hero, fields), ...renaming]);
        return heroOf(edited, game);
      }),
    deleteHero: ({ heroId }) =>
      retrying(async () => {
        const hero = await ownHero(visit, heroId);
        const game = await gameInSlot(store, heroId);
        await store.commit([remove("hero", heroId, hero.revision), ...(game ? [remove("game", game.id)] : [])]);
        return null;
      }),
  };
}
