import type { Size } from "../kernel/grid.ts";
import type { RpgCommand } from "../rpg/commands.ts";
import type { Difficulty, HeroClass } from "../rpg/setup.ts";
import type { WingsCommand } from "../wings/commands.ts";
import type { CommunityPlay } from "./community/api.ts";
import type { FilesPlay } from "./files/api.ts";
import type { Settings } from "./settings.ts";
import type {
  AccountDetails,
  Flight,
  Hero,
  HistoryEntry,
  ListedAccount,
  MazeChoice,
  MazeEntry,
  OpenMap,
  Pace,
  Profile,
  Turn,
} from "./shapes.ts";

/**
 * All that a front end can ask for, on behalf of one player. It has a local form and one over the network, so each
 * method takes at most one JSON value and gives one. Each fails with `Refused`, and then nothing has changed.
 */
export type Play = AccountsPlay & MapsPlay & FlightsPlay & HistoryPlay & FilesPlay & CommunityPlay;

export interface AccountsPlay {
  /** What kind of place this is. `accounts` is null on a server, which lists none; else last played comes first. */
  welcome(): Promise<{ hosted: boolean; registration: boolean; accounts: ListedAccount[] | null }>;
  /** null when nobody is signed in. */
  profile(): Promise<Profile | null>;
  /** A guest on the list of `welcome` opens with an empty password. */
  signIn(request: { login: string; password: string }): Promise<Profile>;
  /** A signed-in guest becomes this account, and keeps everything. */
  register(request: Partial<AccountDetails> & { login: string; password: string }): Promise<Profile>;
  /** Off a server this reopens the last guest, so that their heroes are there next time. */
  playAsGuest(): Promise<Profile>;
  signOut(): Promise<null>;
  editAccount(request: Partial<AccountDetails>): Promise<Profile>;
  changePassword(request: { current: string; next: string }): Promise<null>;
  deleteAccount(request: { password: string }): Promise<null>;
  /** The account's, or this device's when nobody is signed in. A server keeps none for the signed-out. */
  settings(): Promise<Settings>;
  saveSettings(request: Partial<Settings>): Promise<Settings>;
  /** An empty name hides it. Only a guest's hero may start above level 1. */
  createHero(request: { name: string; class: HeroClass; hidden?: boolean; level?: number }): Promise<Hero>;
  editHero(request: { heroId: string; name?: string; hidden?: boolean }): Promise<Hero>;
  deleteHero(request: { heroId: string }): Promise<null>;
}

export interface MapRequest {
  heroId: string;
  mode: "classic" | "campaign";
  seed?: string;
  size?: Size;
  /** Rows of letters. */
  map?: string[];
  /** For a campaign that is yet to begin. */
  difficulty?: Difficulty;
  /** Begin the campaign again from its first map. */
  restart?: boolean;
  packId?: string;
  /** Kept with the map, so that a front end can tell whether the open one is the one that it was asked for. */
  tag?: string;
  /** Give up the hero's open map. Without this, a hero who has one is refused. */
  replace?: boolean;
}

export interface MapsPlay {
  /** Starts a Classic map, or the next map of the hero's campaign (the same one again after a loss). */
  startMap(request: MapRequest): Promise<OpenMap>;
  /** The guided tour, with a loaned hero. */
  startTour(request: { class: HeroClass; seed?: string }): Promise<OpenMap>;
  /** A map that a friend has played, with a loan of their hero. `setup` comes from a link, and is checked here. */
  startRematch(request: { setup: unknown }): Promise<OpenMap>;
  /** An ended map still opens, on its summary, until the hero starts another. */
  openMap(request: { gameId: string }): Promise<OpenMap>;
  /** Plays one command, and has saved it when it answers. `turn` is the one that the player saw. */
  send(request: { gameId: string; turn: number; command: RpgCommand }): Promise<Turn>;
}

export interface FlightsPlay {
  /** The built-in mazes in order, then those of the pack, with this player's unlocks and records. */
  mazes(request: { packId?: string }): Promise<MazeEntry[]>;
  /** With `resume`, a saved flight in the same maze goes on, at the pace that it had. */
  startFlight(request: {
    maze: MazeChoice;
    pace: Pace;
    seed?: string;
    packId?: string;
    resume?: boolean;
  }): Promise<Flight>;
  openFlight(request: { gameId: string }): Promise<Flight>;
  /** Replays the commands flown since `turn`, and saves where they lead. Sending the same turn again changes nothing. */
  saveFlight(request: { gameId: string; turn: number; commands: WingsCommand[] }): Promise<Flight>;
}

export interface HistoryPlay {
  /** Finished games, newest first. */
  history(): Promise<HistoryEntry[]>;
  /** One of the player's own replay files, in base64. */
  replay(request: { replayId: string }): Promise<{ file: string }>;
}
