import type { CellKind } from "../../rpg/cells.ts";
import type { Colour } from "../screen/theme.ts";

export interface LandLook {
  colour: Colour;
  ground: Colour;
  /** Two rows that repeat across the walls. */
  wall: readonly [string, string];
  wallColour: Colour;
}

const WILDS: LandLook = { colour: "brown", ground: "deepGreen", wall: ["▓", "▓"], wallColour: "brown" };

const LANDS: Readonly<Record<string, LandLook | undefined>> = {
  fen: { colour: "green", ground: "deepGreen", wall: ["╿╷│╿╷╿│", "││╽││╽│"], wallColour: "moss" },
  forge: { colour: "orange", ground: "deepRed", wall: ["┬─┴─", "┴─┬─"], wallColour: "rust" },
  peaks: { colour: "cyan", ground: "deepBlue", wall: ["╲╱╲╱", "╱╱╲╲"], wallColour: "slate" },
  abyss: { colour: "violet", ground: "deepViolet", wall: ["▚▞", "▞▚"], wallColour: "line" },
};

export const landLook = (land: string | undefined): LandLook => LANDS[land ?? ""] ?? WILDS;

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
