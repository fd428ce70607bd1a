import type { MessageKey } from "../../text/keys.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { openRunText } from "../../text/runs/names.ts";
import type { Text } from "../../text/text.ts";
import type { GameService } from "../service/api.ts";
import type { Hero, Profile } from "../service/shapes.ts";

/** "terminal" stands for both the full-screen game and plain mode. */
export type FrontEnd = "browser" | "terminal";

export interface TitleContext {
  frontEnd: FrontEnd;
  profile: Profile | null;
  welcome: Awaited<ReturnType<GameService["welcome"]>>;
  /** The browser is connected to a server, or the terminal can start one. */
  hasServer: boolean;
}

interface Face {
  label: MessageKey;
  about: MessageKey;
  /** From game-icons.net. Only the browser shows it. */
  icon: `gi:${string}`;
}

interface EntryRow extends Face {
  /** The menu that lists it. */
  menu: MenuId;
  only?: FrontEnd;
  when?(context: TitleContext): boolean;
}

/** The menus a level below the title. One with no entry on offer is left out. */
const SUBMENUS = {
  adventures: { label: "title.adventures", about: "title.adventures.about", icon: "gi:treasure-map" },
  workshop: { label: "title.workshop", about: "title.workshop.about", icon: "gi:anvil" },
  more: { label: "title.more", about: "title.more.about", icon: "gi:bookshelf" },
} as const satisfies Record<string, Face>;

export type SubmenuId = keyof typeof SUBMENUS;
export type MenuId = "title" | SubmenuId;

export const isSubmenu = (id: string): id is SubmenuId => Object.hasOwn(SUBMENUS, id);

const hasAccount = ({ profile }: TitleContext): boolean => profile?.guest === false;

/**
 * All that the title leads to, in the order shown. In the browser an entry opens the page whose path is its id.
 * Each terminal front end has a table of screens by id, which `tsc` keeps complete.
 */
// biome-ignore format: a table reads best with a row on each line.
export const TITLE_ENTRIES = {
  run: { menu: "adventures", label: "menu.run", about: "menu.run.about", icon: "gi:boot-prints" },
  "new-game": { menu: "adventures", label: "title.new-game", about: "title.new-game.about", icon: "gi:sword-brandish" },
  campaign: { menu: "adventures", label: "menu.campaign", about: "menu.campaign.about", icon: "gi:treasure-map" },
  classic: { menu: "adventures", label: "menu.classic", about: "menu.classic.about", icon: "gi:crossed-swords" },
  daily: { menu: "adventures", label: "menu.daily", about: "menu.daily.about", icon: "gi:sunrise" },
  tour: { menu: "adventures", label: "menu.tour", about: "menu.tour.about", icon: "gi:direction-signs" },
  heroes: { menu: "adventures", label: "menu.heroes", about: "title.heroes.about", icon: "gi:visored-helm" },

  wings: { menu: "title", label: "menu.wings", about: "menu.wings.about", icon: "gi:hummingbird" },

  lessons: { menu: "workshop", label: "title.lessons", about: "title.lessons.about", icon: "gi:scroll-quill", only: "browser" },
  editor: { menu: "workshop", label: "wings.editor.title", about: "title.editor.about", icon: "gi:pencil", only: "browser" },

  collection: { menu: "more", label: "runs.collection", about: "runs.collection.about", icon: "gi:laurels" },
  bestiary: { menu: "more", label: "menu.bestiary", about: "title.bestiary.about", icon: "gi:wolf-head" },
  history: { menu: "more", label: "menu.history", about: "title.history.about", icon: "gi:hourglass" },
  boards: { menu: "more", label: "hosting.boards", about: "title.boards.about", icon: "gi:podium", only: "browser" },
  live: { menu: "more", label: "hosting.live", about: "title.live.about", icon: "gi:spyglass", only: "browser", when: ({ hasServer }) => hasServer },
  teacher: { menu: "more", label: "hosting.class", about: "title.teacher.about", icon: "gi:teacher", only: "browser", when: ({ profile }) => profile?.host === true },
  files: { menu: "more", label: "title.files", about: "title.files.about", icon: "gi:bookshelf" },
  account: { menu: "more", label: "menu.account", about: "title.account.about", icon: "gi:quill-ink", when: ({ profile }) => profile !== null },
  "sign-in": { menu: "more", label: "menu.account.sign-in", about: "title.sign-in.about", icon: "gi:key", when: (context) => !hasAccount(context) },
  settings: { menu: "more", label: "menu.settings", about: "title.settings.about", icon: "gi:cog" },
  browser: { menu: "more", label: "menu.browser", about: "menu.browser.about", icon: "gi:spyglass", only: "terminal", when: ({ hasServer }) => hasServer },
  help: { menu: "more", label: "menu.help", about: "title.help.about", icon: "gi:owl" },
} as const satisfies Record<string, EntryRow>;

type Rows = typeof TITLE_ENTRIES;

/** The entries of one front end. "continue" goes on with the hero played last, and "continue-run" with a run. */
export type EntryId<Where extends FrontEnd = FrontEnd> =
  | "continue"
  | "continue-run"
  | { [Id in keyof Rows]: Rows[Id] extends { only: Exclude<FrontEnd, Where> } ? never : Id }[keyof Rows];

export interface TitleItem<Id = EntryId> {
  id: Id | SubmenuId;
  label: string;
  about: string;
  icon: Face["icon"];
}

export interface TitleMenu<Where extends FrontEnd = FrontEnd> {
  title: string;
  /** On the title itself, the first is the one obvious thing to do. */
  items: TitleItem<EntryId<Where>>[];
}

const itemOf = (text: Text, id: TitleItem["id"], { label, about, icon }: Face): TitleItem => ({
  id,
  label: text.say(label),
  about: text.say(about),
  icon,
});

function entriesOf(text: Text, context: TitleContext, menu: MenuId): TitleItem[] {
  const rows = Object.entries(TITLE_ENTRIES) as [keyof Rows, EntryRow][];
  return rows
    .filter(([, row]) => row.menu === menu && (row.only ?? context.frontEnd) === context.frontEnd)
    .filter(([, row]) => row.when?.(context) ?? true)
    .map(([id, row]) => itemOf(text, id, row));
}

/** The hero played last of those who have a game to go on with. */
export const heroToContinue = (profile: Profile | null): Hero | undefined =>
  profile?.heroes.find(({ openMap, campaign }) => openMap !== null || campaign !== null);

/** The one obvious thing to do. */
function firstItem(text: Text, context: TitleContext): TitleItem {
  const { profile, welcome } = context;
  const { icon } = TITLE_ENTRIES["new-game"];
  const hero = heroToContinue(profile);
  const [run] = profile?.openRuns ?? [];
  if (run && (run.playedLast || !hero)) {
    return { id: "continue-run", label: text.say("menu.continue"), about: openRunText(text, run), icon };
  }
  if (hero) {
    const about = text.say("menu.continue.about", { hero: heroLabel(text, hero) });
    return { id: "continue", label: text.say("menu.continue"), about, icon };
  }
  if (!hasAccount(context) && welcome.accounts?.some(({ guest }) => !guest || !profile)) {
    return itemOf(text, "sign-in", { label: "menu.continue", about: "title.continue.sign-in", icon });
  }
  return itemOf(text, "run", { label: "menu.play", about: "menu.play.about", icon });
}

/** The title's own buttons, which are at most five, or those of a menu below it. */
export function titleMenu<Where extends FrontEnd>(
  text: Text,
  context: TitleContext & { frontEnd: Where },
  menu: MenuId = "title",
): TitleMenu<Where> {
  const submenu = (id: SubmenuId): TitleItem[] =>
    entriesOf(text, context, id).length > 0 ? [itemOf(text, id, SUBMENUS[id])] : [];
  const own = entriesOf(text, context, menu);
  const items =
    menu === "title"
      ? [firstItem(text, context), ...submenu("adventures"), ...own, ...submenu("workshop"), ...submenu("more")]
      : own;
  const title = text.say(menu === "title" ? "common.title" : SUBMENUS[menu].label);
  // `entriesOf` has left out what belongs to the other front end.
  return { title, items: items as unknown as TitleItem<EntryId<Where>>[] };
}
