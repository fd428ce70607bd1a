import { checkSetup, newCampaign, type RpgSetup } from "../rpg/setup.ts";
import { signedInId } from "./accounts/account.ts";
import { checkLength } from "./accounts/details.ts";
import { ownHero } from "./accounts/heroes.ts";
import { shownName } from "./accounts/profile.ts";
import type { MapRequest, MapsPlay } from "./api.ts";
import { beginMap, refuseSetup } from "./begin.ts";
import { packFor } from "./files/rulebook.ts";
import { newSeed } from "./ids.ts";
import type { Visit } from "./realm.ts";
import type { GameRecord, HeroRecord } from "./records.ts";
import { Refused } from "./refused.ts";
import { gameInSlot, ownGame } from "./saved-game.ts";
import type { OpenMap } from "./shapes.ts";
import { liveMap, shownMap } from "./shown.ts";
import { Conflict, retrying, update } from "./store.ts";
import { playTurn } from "./turns.ts";

const TOUR_LEVEL = 10;

interface Plan {
  setup: RpgSetup;
  seedChosen: boolean;
  packId: string | null;
  campaign: HeroRecord["campaign"];
}

async function planMap({ realm }: Visit, hero: HeroRecord, request: MapRequest): Promise<Plan> {
  const { mode, size, map, difficulty = "normal" } = request;
  const { level, experience } = hero;
  const who = { name: shownName(hero), class: hero.class, level, experience };
  const askedPack = (): Promise<string | null> => packFor(realm, hero.accountId, request.packId);
  if (mode === "classic") {
    const setup = { mode, seed: request.seed ?? newSeed(), hero: who, ...(map ? { map } : size && { size }) };
    return { setup, seedChosen: request.seed !== undefined, packId: await askedPack(), campaign: hero.campaign };
  }
  const begun = request.restart ? null : hero.campaign;
  const campaign = {
    progress: begun?.progress ?? newCampaign(difficulty),
    seed: request.seed ?? begun?.seed ?? null,
    packId: begun && request.packId === undefined ? begun.packId : await askedPack(),
  };
  // Each map gets its own seed, since a summary shows it and one seed would give the later maps away.
  const setup = { mode, seed: campaign.seed ?? newSeed(), hero: who, campaign: campaign.progress };
  return { setup, seedChosen: campaign.seed !== null, packId: campaign.packId, campaign };
}

/** A map that is left behind is lost like any other, so that leaving it can't undo what happened there. */
async function giveUp({ realm }: Visit, game: GameRecord): Promise<boolean> {
  try {
    const request = { gameId: game.id, turn: game.turn, command: { type: "surrender" } } as const;
    return (await playTurn(realm, game.accountId, request)).type !== "refused";
  } catch (error) {
    // A damaged map must not trap its hero.
    if (error instanceof Refused && error.key === "play.save.damaged") return false;
    throw error;
  }
}

async function startMap(visit: Visit, request: MapRequest): Promise<OpenMap> {
  const { realm } = visit;
  const hero = await ownHero(visit, request.heroId);
  const { campaign, ...plan } = await planMap(visit, hero, request);
  checkLength("seed", plan.setup.seed);
  refuseSetup(checkSetup(plan.setup));
  const earlier = await gameInSlot(realm.store, hero.id);
  if (earlier?.status === "playing") {
    if (!request.replace) throw new Refused("conflict", "play.map.open");
    // Giving up changes the hero, so the plan is made again.
    if (await giveUp(visit, earlier)) throw new Conflict();
  }
  const along = [update("hero", hero, { campaign, playedAt: realm.now() })];
  const { accountId, id } = hero;
  return beginMap(realm, {
    ...plan,
    accountId,
    heroId: id,
    slot: id,
    purpose: "own",
    replaces: earlier,
    along,
    tag: request.tag,
  });
}

export function mapsPlay(visit: Visit): MapsPlay {
  const { realm } = visit;
  return {
    startMap: (request) => retrying(() => startMap(visit, request)),
    startTour: ({ class: heroClass, seed }) =>
      retrying(() => {
        const accountId = signedInId(visit);
        const hero = { name: null, class: heroClass, level: TOUR_LEVEL, experience: 0 };
        const setup = { mode: "tour", seed: seed ?? newSeed(), hero } as const;
        const seedChosen = seed !== undefined;
        return beginMap(realm, { accountId, slot: `tour:${accountId}`, purpose: "tour", setup, seedChosen });
      }),
    openMap: async ({ gameId }) =>
      shownMap(await liveMap(realm, await ownGame(realm, signedInId(visit), gameId, "rpg"))),
    send: async (request) => playTurn(realm, signedInId(visit), request),
  };
}
