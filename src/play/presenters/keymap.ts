/** Keys are named as in a browser ("ArrowUp", "Escape", " "), with letters in lower case. */
export const DEFAULT_KEYS = {
  north: ["ArrowUp", "w", "k"],
  south: ["ArrowDown", "s", "j"],
  west: ["ArrowLeft", "a", "h"],
  east: ["ArrowRight", "d", "l"],
  explore: ["x"],
  travel: ["t"],
  inspect: ["v"],
  bag: ["b"],
  build: ["c"],
  attack: ["a"],
  guard: ["g"],
  flee: ["r"],
  fire: ["f"],
  ice: ["i"],
  earth: ["e"],
  choice1: ["1"],
  choice2: ["2"],
  choice3: ["3"],
  choice4: ["4"],
  choice5: ["5"],
  choice6: ["6"],
  choice7: ["7"],
  choice8: ["8"],
  choice9: ["9"],
  leave: ["0", "Backspace"],
  tour: ["p"],
  pause: ["p", " "],
  wait: ["."],
  retry: ["r"],
  help: ["?"],
  menu: ["Escape", "q"],
} as const satisfies Record<string, readonly string[]>;

export type Action = keyof typeof DEFAULT_KEYS;
export const ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];

/** Only the actions that a player has rebound. */
export type Rebound = Partial<Record<Action, string[]>>;

const MOVES = ["north", "south", "west", "east"] as const;
/** The numbered keys, in order. */
export const CHOICES = ACTIONS.filter((action) => action.startsWith("choice"));
const ADVENTURE = ["inspect", "bag", "build", "tour", "help", "menu"] as const;

/** One key may serve two actions that are never on offer together. A shop, an event or a fall is a "choice". */
export const SCENES = {
  map: [...MOVES, "explore", "travel", ...ADVENTURE],
  duel: ["attack", "guard", "flee", "fire", "ice", "earth", ...ADVENTURE, ...CHOICES],
  choice: [...MOVES, "leave", ...ADVENTURE, ...CHOICES],
  flight: [...MOVES, "pause", "wait", "retry", "help", "menu"],
} as const satisfies Record<string, readonly Action[]>;

export type Scene = keyof typeof SCENES;

// What the keys of a QWERTY board type under other layouts, since a terminal reports no key positions.
const QWERTY = [..."qwertyuiopasdfghjklzxcvbnm1234567890."];
const LAYOUTS = [
  "йцукенгшщзфывапролдячсмить1234567890ю", // Russian
  "ৌৈাীূবহগদজোে্িুপরকত_ংমনবলস১২৩৪৫৬৭৮৯০।", // Bengali InScript
  "দূীরটএুিওপাসডতগহজকলয়শচআবনম১২৩৪৫৬৭৮৯০।".replace("য়", "_"), // Bengali Probhat
  "ঙযডপটচজহগড়ৃুিাব্কতদ_োেরনসম১২৩৪৫৬৭৮৯০।".replace("ড়", "_"), // Bengali National
  "_z________________________&é\"'(-è_çà;", // AZERTY
].map((layout) => [...layout]);

const ALL_SCENES: readonly (readonly Action[])[] = Object.values(SCENES);

/** The actions that can be on offer together with this one. */
const rivalsOf = (action: Action): Action[] =>
  ALL_SCENES.flatMap((scene) => (scene.includes(action) ? scene.filter((other) => other !== action) : []));

const listedKeys = (action: Action, rebound: Rebound): readonly string[] => rebound[action] ?? DEFAULT_KEYS[action];

/** The first of `keys` that no rival of the action has. */
function freeKey(action: Action, rebound: Rebound, keys: readonly string[]): string[] {
  const taken = rivalsOf(action).flatMap((rival) => listedKeys(rival, rebound));
  return keys.filter((key) => !taken.includes(key)).slice(0, 1);
}

/** An action that is newer than a player's own keys gives way to them. */
export function keysFor(action: Action, rebound: Rebound): readonly string[] {
  const listed = listedKeys(action, rebound);
  if (rebound[action] || Object.keys(rebound).length === 0) return listed;
  const taken = rivalsOf(action).flatMap((rival) => rebound[rival] ?? []);
  const kept = listed.filter((key) => !taken.includes(key));
  return kept.length > 0 ? kept : freeKey(action, rebound, QWERTY);
}

/** The action of a key. `position` is what the same key types on QWERTY, where the front end can tell. */
export function actionFor(scene: Scene, key: string, rebound: Rebound, position?: string): Action | null {
  const typed = key.length === 1 ? key.toLowerCase() : key;
  const guesses = position ? [position] : typed === "_" ? [] : LAYOUTS.map((layout) => QWERTY[layout.indexOf(typed)]);
  for (const guess of [typed, ...guesses]) {
    const action = SCENES[scene].find((each) => guess !== undefined && keysFor(each, rebound).includes(guess));
    if (action) return action;
  }
  return null;
}

/** Gives `key` to `action`. An action that it would clash with loses that key, and gets the old one if it had no other. */
export function rebind(rebound: Rebound, action: Action, key: string): Rebound {
  const typed = key.length === 1 ? key.toLowerCase() : key;
  const result: Rebound = { ...rebound, [action]: [typed] };
  for (const rival of rivalsOf(action)) {
    if (!listedKeys(rival, result).includes(typed)) continue;
    const kept = listedKeys(rival, result).filter((each) => each !== typed);
    result[rival] = kept.length > 0 ? kept : freeKey(rival, result, [...keysFor(action, rebound), ...QWERTY]);
  }
  return result;
}
