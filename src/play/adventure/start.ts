import { hashData } from "../../kernel/hash.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import type { MapRequest, Play } from "../api.ts";
import type { Hero, OpenMap } from "../shapes.ts";

/** What the flags of `marcel play`, or a challenge link, ask of a map. */
export type MapWishes = Pick<MapRequest, "seed" | "size" | "map" | "packId">;

export interface GuestWishes {
  class?: HeroClass;
  level?: number;
}

/** Where a terminal front end opens. */
export type Start =
  | { type: "title" }
  | { type: "play"; mode: "classic" | "campaign" | "daily"; map: MapWishes; guest: GuestWishes | null }
  | { type: "tour"; class?: HeroClass; seed?: string; auto: boolean };

/** A map to play, for whichever hero. */
export type Quest = Omit<MapRequest, "heroId">;

const isParticular = ({ seed, size, map, packId }: MapWishes): boolean =>
  [seed, size, map, packId].some((wish) => wish !== undefined);

/** Tagged with all that was asked for, so that the same wishes find their map again. */
export function questFor(mode: Quest["mode"], wishes: MapWishes, guest: GuestWishes = {}): Quest {
  if (!isParticular(wishes) && guest.level === undefined) return { mode };
  const { seed, size, map, packId } = wishes;
  return { mode, ...wishes, tag: hashData(JSON.stringify([mode, seed, size, map, packId, guest.class, guest.level])) };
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
export function setOut(play: Play, hero: Hero, quest: Quest): Promise<OpenMap> {
  if (hero.openMap && isUnderWay(hero, quest)) return play.openMap({ gameId: hero.openMap.gameId });
  return play.startMap({ ...quest, heroId: hero.id, replace: hero.openMap !== null });
}

/** What "continue" means: the open map, or else the campaign's next. */
export function continueQuest({ openMap }: Hero): Quest {
  return { mode: openMap?.mode === "classic" ? "classic" : "campaign" };
}

/**
 * A guest's map, with no question asked and no open map given up. A seed or a level names one exact game, so it
 * gets a new hero unless that very game is open.
 */
export async function setOutAsGuest(play: Play, quest: Quest, wishes: GuestWishes = {}): Promise<OpenMap> {
  const { heroes } = await play.playAsGuest();
  const suited = heroes.filter((hero) => wishes.class === undefined || hero.class === wishes.class);
  const isExact = quest.seed !== undefined || wishes.level !== undefined;
  const isFree = (hero: Hero): boolean => !isExact && hero.openMap === null;
  const hero =
    suited.find((each) => isUnderWay(each, quest)) ??
    suited.find(isFree) ??
    (await play.createHero({ name: "", class: wishes.class ?? "warrior", level: wishes.level }));
  return setOut(play, hero, quest);
}

/** "Play" on the title menu: a new hero on the campaign's first map, as a guest unless someone is signed in. */
export async function quickStart(play: Play, heroClass: HeroClass): Promise<OpenMap> {
  if (!(await play.profile())) await play.playAsGuest();
  return setOut(play, await play.createHero({ name: "", class: heroClass }), { mode: "campaign" });
}

/** Where a guest played last, their heroes are there again with no signing in. */
export async function reopenGuest(play: Play): Promise<void> {
  if ((await play.welcome()).accounts?.[0]?.guest) await play.playAsGuest();
}
