import { checkClass, classIds } from "../../../rpg/classes.ts";
import { checkSetup } from "../../../rpg/setup.ts";
import { checkOwnPack, newestRulebook } from "../../files/rulebook.ts";
import type { Session } from "../backend.ts";
import { refuseSetup } from "../begin.ts";
import { noteBrought } from "../community/witnessed.ts";
import { whyMissing } from "../damage/missing.ts";
import { collectionOf } from "../feats/collection.ts";
import { checkClassOpen } from "../feats/locks.ts";
import { newId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import type { HeroesService } from "../methods/heroes.ts";
import type { HeroRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { gameInSlot } from "../saved-game.ts";
import { add, remove, retrying, update } from "../store.ts";
import { signedIn, signedInId } from "./account.ts";
import { cleanField } from "./details.ts";
import { heroesOf, heroOf, shownName } from "./profile.ts";

/** Another player's hero looks just like one that does not exist. */
export async function ownHero(session: Session, heroId: string): Promise<HeroRecord> {
  const accountId = signedInId(session);
  const hero = await session.backend.store.get("hero", heroId);
  if (hero?.accountId !== accountId) {
    throw await whyMissing(session.backend.store, "hero", { id: heroId, accountId }, "play.hero.missing");
  }
  return hero;
}

export function heroesService(session: Session): HeroesService {
  const { store, now } = session.backend;
  return {
    createHero: ({ name, class: heroClass, hidden = false, level = 1, packId: asked }) =>
      retrying(async () => {
        const account = await signedIn(session);
        if (level !== 1 && account.role !== "guest") throw new Refused("forbidden", "play.hero.level");
        const basics = { name: cleanField("name", name), class: heroClass, level, experience: 0 };
        const isBuiltIn = classIds((await newestRulebook(session.backend)).rpgContent).includes(heroClass);
        const packId = isBuiltIn ? undefined : asked;
        await checkOwnPack(store, account.id, packId);
        const { rpgContent } = await newestRulebook(session.backend, packId);
        refuseSetup(checkClass(rpgContent, heroClass, session.backend.classicOnly && "classic"));
        checkClassOpen(rpgContent, await collectionOf(session.backend, account), heroClass);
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
          ...(packId && { packId }),
          campaign: null,
          createdAt: now(),
          playedAt: now(),
        };
        const unearned = level === 1 ? [] : await noteBrought(session.backend, account.id, [add("hero", hero)]);
        await store.commit([...unearned, add("hero", hero), update("account", account, { playedAt: now() })]);
        return heroOf(hero, null);
      }),
    editHero: ({ heroId, name, hidden }) =>
      retrying(async () => {
        const hero = await ownHero(session, heroId);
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
        const hero = await ownHero(session, heroId);
        const game = await gameInSlot(store, heroId);
        await store.commit([remove("hero", heroId, hero.revision), ...(game ? [remove("game", game.id)] : [])]);
        return null;
      }),
  };
}
