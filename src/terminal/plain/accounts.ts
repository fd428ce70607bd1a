import { accountLabel } from "../../play/presenters/adventure/menus.ts";
import { ADVISED_PASSWORD_LENGTH } from "../../play/service/accounts/details.ts";
import { Refused } from "../../play/service/refused.ts";
import type { AccountDetails, ListedAccount, Profile } from "../../play/service/shapes.ts";
import { phrases } from "../../text/rpg/line.ts";
import type { LineUi } from "./line-ui.ts";
import { choose, chooseRequired, confirm, field, type MenuItem, menu } from "./questions.ts";

const TRIES_AT_A_KEYBOARD = 3;

/** Ends the program with exit code 1. It is no `Refused`, so that menus do not catch it. */
export class LockedOut extends Error {
  constructor(refusal: Refused) {
    super(refusal.key, { cause: refusal });
  }
}

async function afterSignIn(ui: LineUi, profile: Profile): Promise<Profile> {
  ui.adopt(await ui.service.settings());
  if (!profile.guest) ui.say("menu.account.signed-in", { name: profile.name || profile.login });
  return profile;
}

export async function enterAsGuest(ui: LineUi): Promise<Profile> {
  return afterSignIn(ui, await ui.service.playAsGuest());
}

async function signIn(ui: LineUi, { login, guest }: ListedAccount): Promise<Profile> {
  for (let left = ui.atKeyboard ? TRIES_AT_A_KEYBOARD : 1; ; ) {
    const password = guest ? "" : await field(ui, "menu.field.password", true);
    try {
      return await afterSignIn(ui, await ui.service.signIn({ login, password }));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (--left === 0) throw new LockedOut(error);
      ui.say(error.key, error.values);
    }
  }
}

/** null when it was too short, or typed differently the second time. */
async function newPassword(
  ui: LineUi,
  label: "menu.field.password" | "menu.field.password-new",
): Promise<string | null> {
  const password = await field(ui, label, true);
  if (password === "") ui.say("play.password.empty");
  else if (ui.atKeyboard && [...password].length < ADVISED_PASSWORD_LENGTH)
    ui.say("upkeep.password.short", { least: ADVISED_PASSWORD_LENGTH });
  else if (password === (await field(ui, "menu.field.password-again", true))) return password;
  else ui.say("menu.account.passwords-differ");
  return null;
}

/** A guest who is signed in becomes the new account, heroes and all. */
async function createAccount(ui: LineUi): Promise<Profile | null> {
  ui.say("plain.sign-in.blank");
  for (;;) {
    const login = await field(ui, "menu.field.login");
    if (login.trim() === "") return null;
    const password = await newPassword(ui, "menu.field.password");
    const profile = password !== null && (await ui.attempt(() => ui.service.register({ login, password })));
    if (profile) return afterSignIn(ui, profile);
  }
}

/** The numbered list of accounts. With `mustChoose` there is no going back, and the answer is never null. */
export async function chooseAccount(ui: LineUi, mustChoose: boolean): Promise<Profile | null> {
  const { text } = ui;
  for (;;) {
    const { accounts, registration } = await ui.service.welcome();
    const items: { label: string; enter(): Promise<Profile | null> }[] = (accounts ?? []).map((account) => ({
      label: accountLabel(text, account),
      enter: () => signIn(ui, account),
    }));
    if (registration && !accounts?.some(({ guest }) => guest)) {
      items.push({ label: text.say("plain.sign-in.guest"), enter: () => enterAsGuest(ui) });
    }
    if (registration) items.push({ label: text.say("menu.account.create"), enter: () => createAccount(ui) });
    const chosen = await (mustChoose ? chooseRequired : choose)(ui, text.say("menu.account.choose"), items);
    const profile = await chosen?.enter();
    if (profile !== null) return profile ?? null;
  }
}

async function editDetails(ui: LineUi, profile: Profile): Promise<void> {
  const ask = async (name: keyof AccountDetails, value: string): Promise<string> => {
    const label = ui.text.say(`menu.field.${name}`);
    ui.say(value === "" ? "plain.field" : "plain.field.kept", { label, value });
    const typed = (await ui.ask()).trim();
    return typed === "-" ? "" : typed || value;
  };
  const details: Partial<AccountDetails> = {};
  for (const name of ["login", "name", "email", "country"] as const) details[name] = await ask(name, profile[name]);
  const games = profile.favoriteGames.join(", ");
  const typed = await ask("favoriteGames", games);
  // An imported favourite game may have a comma in its title.
  if (typed !== games) details.favoriteGames = typed.split(",");
  await ui.service.editAccount(details);
  ui.say("menu.account.saved");
}

async function changePassword(ui: LineUi): Promise<void> {
  const current = await field(ui, "menu.field.password-current", true);
  const next = await newPassword(ui, "menu.field.password-new");
  if (next === null) return;
  await ui.service.changePassword({ current, next });
  ui.say("menu.account.password-changed");
}

async function deleteAccount(ui: LineUi, { guest }: Profile): Promise<void> {
  if (!(await confirm(ui, ui.text.say("menu.account.delete.confirm")))) return;
  await ui.service.deleteAccount({ password: guest ? "" : await field(ui, "menu.field.password", true) });
  ui.say("menu.account.deleted");
}

export function accountMenu(ui: LineUi): Promise<void> {
  return menu(ui, async () => {
    const { text, service } = ui;
    const profile = await service.profile();
    if (!profile) return null;
    const own: MenuItem[] = profile.guest
      ? [{ label: text.say("menu.account.keep"), run: () => createAccount(ui) }]
      : [
          { label: text.say("menu.account.edit"), run: () => editDetails(ui, profile) },
          { label: text.say("menu.account.change-password"), run: () => changePassword(ui) },
        ];
    const { email, country, favoriteGames, mapsCompleted: maps } = profile;
    const facts = [email, country, ...favoriteGames, text.say("menu.account.maps", { maps })].filter(Boolean);
    return {
      title: text.say("rpg.named", { name: accountLabel(text, profile), about: phrases(text, facts) }),
      items: [
        ...own,
        { label: text.say("menu.account.sign-out"), run: () => service.signOut() },
        { label: text.say("menu.account.delete"), run: () => deleteAccount(ui, profile) },
      ],
    };
  });
}
