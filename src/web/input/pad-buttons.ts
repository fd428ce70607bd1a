import type { Action } from "../../play/presenters/keymap.ts";

/**
 * What each button of a gamepad does in a game: the first of its actions that the scene has.
 * A press travels as a key event with one of these names, so it is guarded and held like any key.
 */
export const PAD_ACTIONS = {
  PadUp: ["north"],
  PadDown: ["south"],
  PadLeft: ["west"],
  PadRight: ["east"],
  PadA: [],
  PadB: ["leave", "menu"],
  PadX: ["explore", "attack", "wait"],
  PadY: ["bag", "retry"],
  PadPrevious: [],
  PadNext: [],
  PadSelect: ["inspect", "help"],
  PadStart: ["pause", "menu"],
} as const satisfies Record<string, readonly Action[]>;

export type PadButton = keyof typeof PAD_ACTIONS;

export const isPadButton = (key: string): key is PadButton => Object.hasOwn(PAD_ACTIONS, key);
