import { hashData } from "../../../kernel/hash.ts";
import { isClassicClass } from "../../../rpg/classes.ts";
import type { HeroClass } from "../../../rpg/setup.ts";
import type { GameService, MapRequest } from "../../service/api.ts";
import type { Hero, OpenMap } from "../../service/shapes.ts";
import type { RunWishes } from "../runs/starting.ts";

/** What the flags of `marcel play`, or a challenge link, ask of a map. */
export type MapWishes = Pick<MapRequest, "seed" | "size" | "map" | "packId" | "ladder">;

export interface GuestWishes {
  class?: HeroClass;
  level?: number;
}

/** Where a terminal front end opens. */
export type Start =
  | { type: "title" }
  | { type: "play"; mode: "classic" | "campaign" | "daily"; map: MapWishes; guest: GuestWishes | null }
  | { type: "run"; wishes: RunWishes; guest: boolean }
  | { type: "tour"; class?: HeroClass; seed?: string; auto: boolean };

/** A map to play, for whichever hero. */
export type Quest = Omit<MapRequest, "heroId">;

const hasWishes = ({ seed, size, map, packId, ladder }: MapWishes): boolean =>
  [seed, size, map, packId, ladder].some((wish) => wish !== undefined);

/** Tagged with all that was asked for, so that the same request resumes the same map. */
export function questFor(mode: Quest["mode"], wishes: MapWishes, guest: GuestWishes = {}): Quest {
  if (!hasWishes(wishes) && guest.level === undefined) return { mode };
  const { seed, size, map, packId, ladder } = wishes;
  const asked = [mode, seed, size, map, packId, guest.class, guest.level, ...(ladder ? [ladder] : [])];
  return { mode, ...wishes, tag: hashData(JSON.stringify(asked)) };
}

/** The heroes whose class may play a mode. */
export const heroesFor = (heroes: Hero[], mode?: Quest["mode"]): Hero[] =>
  heroes.filter((hero) => mode !== "classic" || isClassicClass(hero.class));

/** Whether the hero's campaign would begin again, as it must for another step of the ladder. */
export function startsOver({ campaign }: Hero, { mode, restart, ladder }: Quest): boolean {
  const isOtherStep =
    mode === "campaign" && campaign !== null && ladder !== undefined && ladder !== (campaign.ladder ?? 0);
  return restart === true || isOtherStep;
}

/** Whether the hero's open map is the one asked for. */
function isUnderWay({ openMap }: Hero, { mode, tag, restart }: Quest): boolean {
  return openMap?.mode === mode && !restart && (tag === undefined || openMap.tag === tag);
}

/** Whether `setOut` would give up an open map. Ask "menu.replace.confirm" first. */
export function wouldReplace(hero: Hero, quest: Quest): boolean {
  return hero.openMap !== null && !isUnderWay(hero, quest);
}

/** Resumes the map asked for, or starts it in place of any other. */
export function setOut(service: GameService, hero: Hero, quest: Quest): Promise<OpenMap> {
  if (hero.openMap && isUnderWay(hero, quest)) return service.openMap({ gameId: hero.openMap.gameId });
  return service.startMap({
    ...quest,
    ...(startsOver(hero, quest) && { restart: true }),
    heroId: hero.id,
    replace: hero.openMap !== null,
  });
}

/** Makes a hero for one quest. If the map is refused, no hero is left behind. */
export async function setOutWithNewHero(
  service: GameService,
  wanted: Parameters<GameService["createHero"]>[0],
  quest: Quest,
): Promise<OpenMap> {
  const { id: heroId } = await service.createHero({ ...wanted, packId: quest.packId });
  try {
    return await service.startMap({ ...quest, heroId });
  } catch (refusal) {
    await service.deleteHero({ heroId });
    throw refusal;
  }
}

/** What "continue" means: the open map, or else the campaign's next. */
export function continueQuest({ openMap }: Hero): Quest {
  return { mode: openMap?.mode === "classic" ? "classic" : "campaign" };
}

/**
 * A guest's map, with no question asked and no open map given up. A seed or a level names one exact game, so it
 * gets a new hero unless that very game is open.
 */
export async function setOutAsGuest(service: GameService, quest: Quest, wishes: GuestWishes = {}): Promise<OpenMap> {
  const { heroes } = await service.playAsGuest();
  const suited = heroesFor(heroes, quest.mode).filter((hero) => hero.class === (wishes.class ?? hero.class));
  const isExact = quest.seed !== undefined || wishes.level !== undefined;
  // A hero of a pack's class would bring that pack along, or be refused by another.
  const isFree = (hero: Hero): boolean =>
    !isExact && hero.openMap === null && !startsOver(hero, quest) && (!hero.packId || hero.class === wishes.class);
  const hero = suited.find((each) => isUnderWay(each, quest)) ?? suited.find(isFree);
  if (hero) return setOut(service, hero, quest);
  return setOutWithNewHero(service, { name: "", class: wishes.class ?? "warrior", level: wishes.level }, quest);
}

/** "Play" on the title menu: a new hero on the campaign's first map, as a guest unless someone is signed in. */
export async function quickStart(service: GameService, heroClass: HeroClass): Promise<OpenMap> {
  if (!(await service.profile())) await service.playAsGuest();
  return setOutWithNewHero(service, { name: "", class: heroClass }, { mode: "campaign" });
}

/** Where a guest played last, their heroes are there again with no signing in. */
export async function reopenGuest(service: GameService): Promise<void> {
  if ((await service.welcome()).accounts?.[0]?.guest) await service.playAsGuest();
}
