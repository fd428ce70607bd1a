import { checkClass } from "../../rpg/classes.ts";
import type { RpgContent } from "../../rpg/content.ts";
import { checkSetup, newCampaign, type RpgSetup } from "../../rpg/setup.ts";
import { tourSetup } from "../../rpg/tour.ts";
import { checkSuited, openRulebook, packFor } from "../files/rulebook.ts";
import { accountOf, signedInId } from "./accounts/account.ts";
import { checkLength } from "./accounts/details.ts";
import { ownHero } from "./accounts/heroes.ts";
import { shownName } from "./accounts/profile.ts";
import type { MapRequest } from "./api.ts";
import type { Session } from "./backend.ts";
import { beginMap, refuseSetup } from "./begin.ts";
import { asCounted } from "./community/challenge-rules.ts";
import { isGameDamage } from "./damage/damaged-records.ts";
import { damagedGame, settingAside } from "./damage/set-aside.ts";
import { checkEdition, editionOf, newestEdition } from "./editions.ts";
import { collectionOf } from "./feats/collection.ts";
import { newSeed } from "./ids.ts";
import type { MapsService } from "./methods/maps.ts";
import type { GameRecord, HeroRecord } from "./records.ts";
import { Refused } from "./refused.ts";
import { withPlayerRules } from "./runs/campaign-rules.ts";
import { gameInSlot, ownGame } from "./saved-game.ts";
import type { OpenMap } from "./shapes.ts";
import { liveMap, shownMap } from "./shown.ts";
import { Conflict, retrying, update } from "./store.ts";
import { playTurn } from "./turns.ts";

interface MapStart {
  setup: RpgSetup;
  seedChosen: boolean;
  packId: string | null;
  edition: number;
  campaign: HeroRecord["campaign"];
}

async function planMap({ backend }: Session, hero: HeroRecord, request: MapRequest): Promise<MapStart> {
  const { mode, size, map, difficulty = "normal" } = request;
  const { level, experience } = hero;
  const who = { name: shownName(hero), class: hero.class, level, experience };
  // A hero of a pack's class can't play without it.
  const ownPack = hero.packId && (hero.campaign?.packId ?? hero.packId);
  const askedPack = (): Promise<string | null> => packFor(backend, hero.accountId, request.packId ?? ownPack);
  if (mode === "classic") {
    const setup = { mode, seed: request.seed ?? newSeed(), hero: who, ...(map ? { map } : size && { size }) };
    const seedChosen = request.seed !== undefined;
    return { setup, seedChosen, packId: await askedPack(), edition: newestEdition(backend), campaign: hero.campaign };
  }
  const begun = request.restart ? null : hero.campaign;
  const edition = begun ? editionOf(begun) : newestEdition(backend);
  const seed = request.seed ?? begun?.seed ?? null;
  const progress = withPlayerRules(begun?.progress ?? newCampaign(difficulty), request, {
    content: (await openRulebook(backend, { edition })).rpgContent,
    collection: await collectionOf(backend, await accountOf(backend, hero.accountId)),
    ...{ heroClass: hero.class, isNew: !begun, hasSeed: seed !== null },
  });
  const campaign = {
    edition,
    progress,
    seed,
    packId: begun && request.packId === undefined ? begun.packId : await askedPack(),
  };
  // Each map gets its own seed, since a summary shows it and one seed would give the later maps away.
  const setup = { mode, seed: campaign.seed ?? newSeed(), hero: who, campaign: campaign.progress };
  return { setup, seedChosen: campaign.seed !== null, packId: campaign.packId, edition: campaign.edition, campaign };
}

/** A map that is left behind is lost like any other, so that leaving it can't undo what happened there. */
export async function giveUp({ backend }: Session, game: GameRecord): Promise<boolean> {
  try {
    const request = { gameId: game.id, turn: game.turn, command: { type: "surrender" } } as const;
    return (await playTurn(backend, game.accountId, request)).type !== "refused";
  } catch (error) {
    // A damaged map must not trap its hero.
    if (isGameDamage(error)) return false;
    throw error;
  }
}

async function startMap(session: Session, request: MapRequest): Promise<OpenMap> {
  const { backend } = session;
  const hero = await ownHero(session, request.heroId);
  const { campaign, ...plan } = await planMap(session, hero, request);
  // A newer program's campaign must be neither played nor begun again.
  if (hero.campaign && request.mode === "campaign") checkEdition(backend, editionOf(hero.campaign));
  checkLength("seed", plan.setup.seed);
  refuseSetup(checkSetup(plan.setup));
  const rulebook = await openRulebook(backend, plan);
  checkSuited(rulebook);
  refuseSetup(checkClass(rulebook.rpgContent, hero.class, request.mode));
  const earlier = await gameInSlot(backend.store, hero.id);
  if (earlier?.status === "playing") {
    if (!request.replace) throw new Refused("conflict", "play.map.open");
    // Giving up changes the hero, so the plan is made again.
    if (await giveUp(session, earlier)) throw new Conflict();
  }
  const along = [update("hero", hero, { campaign, playedAt: backend.now() })];
  const { accountId, id } = hero;
  return beginMap(backend, {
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
  session: Session,
  game: { purpose: "tour" | "rematch"; setup: RpgSetup; seedChosen: boolean; edition: number },
): Promise<OpenMap> {
  const accountId = signedInId(session);
  return retrying(() => beginMap(session.backend, { ...game, accountId, slot: `${game.purpose}:${accountId}` }));
}

function carriesKnownThings({ campaign }: RpgSetup, rpgContent: RpgContent): boolean {
  const areKnown = (ids: string[], table: readonly { id: string }[]): boolean =>
    ids.every((id) => table.some((entry) => entry.id === id));
  return !campaign || (areKnown(campaign.potions, rpgContent.potions) && areKnown(campaign.relics, rpgContent.relics));
}

async function startRematch(session: Session, link: unknown): Promise<OpenMap> {
  const { namesEdition, rpgSetup } = await import("./schemas/record-parts.ts");
  const damaged = new Refused("invalid", "play.rematch.damaged");
  const named = namesEdition.safeParse(link).data;
  if (!named) throw damaged;
  const { rpgContent, edition } = await openRulebook(session.backend, named);
  const setup = rpgSetup.safeParse(link).data;
  if (!setup || setup.mode === "tour" || setup.mode === "run" || !carriesKnownThings(setup, rpgContent)) throw damaged;
  return startOnLoan(session, { purpose: "rematch", setup, seedChosen: true, edition: edition.number });
}

export function mapsService(session: Session): MapsService {
  const { backend } = session;
  return {
    startMap: (request) => retrying(() => startMap(session, request)),
    startTour: async ({ class: heroClass, seed }) =>
      startOnLoan(session, {
        purpose: "tour",
        setup: tourSetup(heroClass, seed ?? newSeed()),
        seedChosen: seed !== undefined,
        edition: newestEdition(backend),
      }),
    startRematch: ({ setup }) => startRematch(session, setup),
    async openMap({ gameId }) {
      const game = await ownGame(backend, signedInId(session), gameId, "rpg");
      return shownMap(await liveMap(backend, await asCounted(backend, game)));
    },
    giveUpMap: ({ heroId }) =>
      retrying(async () => {
        const game = await gameInSlot(backend.store, (await ownHero(session, heroId)).id);
        if (game?.status === "playing" && !(await giveUp(session, game))) {
          await backend.store.commit(settingAside(damagedGame(game), backend.now()));
        }
        return null;
      }),
    send: async (request) => playTurn(backend, signedInId(session), request),
  };
}
