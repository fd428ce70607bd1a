import type { CellKind } from "../../rpg/cells.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import { hueOf } from "../../text/rpg/hues.ts";
import type { Text } from "../../text/text.ts";
import type { Colour } from "../screen/theme.ts";

export interface LandLook {
  colour: Colour;
  ground: Colour;
  /** Two rows that repeat across the walls. */
  wall: readonly [string, string];
  wallColour: Colour;
}

const OPEN_MAP: LandLook = { colour: "brown", ground: "deepGreen", wall: ["▓", "▓"], wallColour: "brown" };

const LANDS: Readonly<Record<string, LandLook | undefined>> = {
  fen: { colour: "green", ground: "deepGreen", wall: ["╿╷│╿╷╿│", "││╽││╽│"], wallColour: "moss" },
  orchard: { colour: "gold", ground: "deepGreen", wall: ["•╮╭•", "╰┤├╯"], wallColour: "moss" },
  forge: { colour: "orange", ground: "deepRed", wall: ["┬─┴─", "┴─┬─"], wallColour: "rust" },
  seabed: { colour: "teal", ground: "deepBlue", wall: ["╰┼╯≈", "≈╽≈≈"], wallColour: "pink" },
  peaks: { colour: "cyan", ground: "deepBlue", wall: ["╲╱╲╱", "╱╱╲╲"], wallColour: "slate" },
  loft: { colour: "blue", ground: "deepBlue", wall: ["░▒▒░░", "▒░░▒▒"], wallColour: "parchment" },
  abyss: { colour: "violet", ground: "deepViolet", wall: ["▚▞", "▞▚"], wallColour: "line" },
};

/** One for each sixth of the colour wheel, from red. */
const BY_HUE: readonly Omit<LandLook, "wall">[] = [
  { colour: "red", ground: "deepRed", wallColour: "rust" },
  { colour: "gold", ground: "deepGreen", wallColour: "brown" },
  { colour: "green", ground: "deepGreen", wallColour: "moss" },
  { colour: "teal", ground: "deepBlue", wallColour: "slate" },
  { colour: "blue", ground: "deepBlue", wallColour: "slate" },
  { colour: "pink", ground: "deepViolet", wallColour: "line" },
];

const coloursOf = (hue: number): Omit<LandLook, "wall"> => BY_HUE[Math.round(hue / 60) % BY_HUE.length] ?? OPEN_MAP;

/** A land with no look made for it takes its colours from its entry. */
export function landLook(text: Text, land: string | undefined): LandLook {
  if (!land || !text.rpg.lands.some(({ id }) => id === land)) return OPEN_MAP;
  return LANDS[land] ?? { ...coloursOf(hueOf(text, "lands", land)), wall: ["▒▓", "▓▒"] };
}

const CLASSES: Readonly<Record<HeroClass, Colour | undefined>> = {
  warrior: "orange",
  rogue: "green",
  mage: "violet",
  falconer: "gold",
};

export const classColour = (text: Text, id: HeroClass): Colour =>
  CLASSES[id] ?? coloursOf(hueOf(text, "classes", id)).colour;

export type Token = Exclude<CellKind, "unknown" | "wall" | "empty"> | "hero";

/** Each has a letter and a shape of its own, so colour is never the only sign. "@" is where the letter goes. */
export const TOKENS: Record<Token, { colour: Colour; shape: readonly [string, string] }> = {
  hero: { colour: "white", shape: [" @ ", "▟█▙"] },
  enemy: { colour: "red", shape: ["▚@▞", "▞▀▚"] },
  elite: { colour: "pink", shape: ["▙@▟", "▞▀▚"] },
  boss: { colour: "orange", shape: ["▙@▟", "▛█▜"] },
  shop: { colour: "gold", shape: ["▟█▙", "▌@▐"] },
  finish: { colour: "green", shape: ["▛▀▜", "▌@▐"] },
  treasure: { colour: "gold", shape: ["▗▄▖", "▙@▟"] },
  shrine: { colour: "violet", shape: [" ▲ ", "▟@▙"] },
  event: { colour: "teal", shape: ["╭─╮", "╰@╯"] },
  well: { colour: "blue", shape: ["┌┬┐", "▙@▟"] },
  aerie: { colour: "cyan", shape: ["▀▄▀", "╲@╱"] },
};
