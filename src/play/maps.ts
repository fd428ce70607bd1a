import { rpgContent } from "../rpg/built-in.ts";
import { checkSetup, newCampaign, type RpgSetup } from "../rpg/setup.ts";
import { tourSetup } from "../rpg/tour.ts";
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

function startOnLoan(
  visit: Visit,
  purpose: "tour" | "rematch",
  setup: RpgSetup,
  seedChosen: boolean,
): Promise<OpenMap> {
  const accountId = signedInId(visit);
  return retrying(() =>
    beginMap(visit.realm, { accountId, slot: `${purpose}:${accountId}`, purpose, setup, seedChosen }),
  );
}

function carriesKnownThings({ campaign }: RpgSetup): boolean {
  const areKnown = (ids: string[], table: readonly { id: string }[]): boolean =>
    ids.every((id) => table.some((entry) => entry.id === id));
  return !campaign || (areKnown(campaign.potions, rpgContent.potions) && areKnown(campaign.relics, rpgContent.relics));
}

export function mapsPlay(visit: Visit): MapsPlay {
  const { realm } = visit;
  return {
    startMap: (request) => retrying(() => startMap(visit, request)),
    startTour: async ({ class: heroClass, seed }) =>
      startOnLoan(visit, "tour", tourSetup(heroClass, seed ?? newSeed()), seed !== undefined),
    async startRematch(request) {
      const setup = (await import("./files/backup/shapes.ts")).rpgSetup.safeParse(request.setup).data;
      if (!setup || setup.mode === "tour" || !carriesKnownThings(setup))
        throw new Refused("invalid", "play.rematch.damaged");
      return startOnLoan(visit, "rematch", setup, true);
    },
    openMap: async ({ gameId }) =>
      shownMap(await liveMap(realm, await ownGame(realm, signedInId(visit), gameId, "rpg"))),
    send: async (request) => playTurn(realm, signedInId(visit), request),
  };
}
