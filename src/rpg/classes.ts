import type { ClassKind, RpgContent } from "./content.ts";
import { CLASSIC_CLASSES, type HeroClass, type ModeId, type SetupFault } from "./setup.ts";

export const isClassicClass = (id: HeroClass): boolean => CLASSIC_CLASSES.some((each) => each === id);

/** The classes that may play a mode, or all of them when no mode is given. */
export function classesFor({ classes, modes }: RpgContent, mode?: ModeId): ClassKind[] {
  const isOpenToAll = modes.find(({ id }) => id === mode)?.tactics ?? true;
  return isOpenToAll ? classes : classes.filter(({ id }) => isClassicClass(id));
}

export const classIds = (content: RpgContent, mode?: ModeId): HeroClass[] =>
  classesFor(content, mode).map(({ id }) => id);

/** Why a hero of this class can't play, or `null`. */
export function checkClass(content: RpgContent, heroClass: HeroClass, mode?: ModeId): SetupFault | null {
  const allowed = classIds(content, mode);
  if (allowed.includes(heroClass)) return null;
  const type = classIds(content).includes(heroClass) ? "class-not-classic" : "class";
  return { type, class: String(heroClass), choices: allowed.join(", ") };
}
