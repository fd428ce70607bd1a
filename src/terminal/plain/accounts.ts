import { accountLabel } from "../../play/adventure/menus.ts";
import { Refused } from "../../play/refused.ts";
import type { AccountDetails, ListedAccount, Profile } from "../../play/shapes.ts";
import { phrases } from "../../text/rpg/line.ts";
import { choose, confirm, field, insist, type MenuItem, menu } from "./questions.ts";
import type { Talk } from "./talk.ts";

const TRIES_AT_A_KEYBOARD = 3;

/** Ends the program with exit code 1. No menu may catch it as it would a `Refused`. */
export class LockedOut extends Error {
  constructor(refusal: Refused) {
    super(refusal.key, { cause: refusal });
  }
}

async function entered(talk: Talk, profile: Profile): Promise<Profile> {
  talk.adopt(await talk.play.settings());
  if (!profile.guest) talk.say("menu.account.signed-in", { name: profile.name || profile.login });
  return profile;
}

export async function enterAsGuest(talk: Talk): Promise<Profile> {
  return entered(talk, await talk.play.playAsGuest());
}

async function signIn(talk: Talk, { login, guest }: ListedAccount): Promise<Profile> {
  for (let left = talk.atKeyboard ? TRIES_AT_A_KEYBOARD : 1; ; ) {
    const password = guest ? "" : await field(talk, "menu.field.password", true);
    try {
      return await entered(talk, await talk.play.signIn({ login, password }));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (--left === 0) throw new LockedOut(error);
      talk.say(error.key, error.values);
    }
  }
}

/** null when it was left empty, or typed differently the second time. */
async function newPassword(
  talk: Talk,
  label: "menu.field.password" | "menu.field.password-new",
): Promise<string | null> {
  const password = await field(talk, label, true);
  if (password === "") talk.say("play.password.empty");
  else if (password === (await field(talk, "menu.field.password-again", true))) return password;
  else talk.say("menu.account.passwords-differ");
  return null;
}

/** A guest who is signed in becomes the new account, heroes and all. */
async function createAccount(talk: Talk): Promise<Profile | null> {
  talk.say("plain.sign-in.blank");
  for (;;) {
    const login = await field(talk, "menu.field.login");
    if (login.trim() === "") return null;
    const password = await newPassword(talk, "menu.field.password");
    const profile = password !== null && (await talk.attempt(() => talk.play.register({ login, password })));
    if (profile) return entered(talk, profile);
  }
}

/** The numbered list of accounts. With `mustChoose` there is no going back, and the answer is never null. */
export async function chooseAccount(talk: Talk, mustChoose: boolean): Promise<Profile | null> {
  const { text } = talk;
  for (;;) {
    const { accounts, registration } = await talk.play.welcome();
    const items: { label: string; enter(): Promise<Profile | null> }[] = (accounts ?? []).map((account) => ({
      label: accountLabel(text, account),
      enter: () => signIn(talk, account),
    }));
    if (registration && !accounts?.some(({ guest }) => guest)) {
      items.push({ label: text.say("plain.sign-in.guest"), enter: () => enterAsGuest(talk) });
    }
    if (registration) items.push({ label: text.say("menu.account.create"), enter: () => createAccount(talk) });
    const chosen = await (mustChoose ? insist : choose)(talk, text.say("menu.account.choose"), items);
    const profile = await chosen?.enter();
    if (profile !== null) return profile ?? null;
  }
}

async function editDetails(talk: Talk, profile: Profile): Promise<void> {
  const ask = async (name: keyof AccountDetails, value: string): Promise<string> => {
    const label = talk.text.say(`menu.field.${name}`);
    talk.say(value === "" ? "plain.field" : "plain.field.kept", { label, value });
    const typed = (await talk.ask()).trim();
    return typed === "-" ? "" : typed || value;
  };
  const details: Partial<AccountDetails> = {};
  for (const name of ["login", "name", "email", "country"] as const) details[name] = await ask(name, profile[name]);
  const games = profile.favoriteGames.join(", ");
  const typed = await ask("favoriteGames", games);
  // An imported title may hold a comma of its own.
  if (typed !== games) details.favoriteGames = typed.split(",");
  await talk.play.editAccount(details);
  talk.say("menu.account.saved");
}

async function changePassword(talk: Talk): Promise<void> {
  const current = await field(talk, "menu.field.password-current", true);
  const next = await newPassword(talk, "menu.field.password-new");
  if (next === null) return;
  await talk.play.changePassword({ current, next });
  talk.say("menu.account.password-changed");
}

async function deleteAccount(talk: Talk, { guest }: Profile): Promise<void> {
  if (!(await confirm(talk, talk.text.say("menu.account.delete.confirm")))) return;
  await talk.play.deleteAccount({ password: guest ? "" : await field(talk, "menu.field.password", true) });
  talk.say("menu.account.deleted");
}

export function accountMenu(talk: Talk): Promise<void> {
  return menu(talk, async () => {
    const { text, play } = talk;
    const profile = await play.profile();
    if (!profile) return null;
    const own: MenuItem[] = profile.guest
      ? [{ label: text.say("menu.account.keep"), run: () => createAccount(talk) }]
      : [
          { label: text.say("menu.account.edit"), run: () => editDetails(talk, profile) },
          { label: text.say("menu.account.change-password"), run: () => changePassword(talk) },
        ];
    const { email, country, favoriteGames, mapsCompleted: maps } = profile;
    const facts = [email, country, ...favoriteGames, text.say("menu.account.maps", { maps })].filter(Boolean);
    return {
      title: text.say("rpg.named", { name: accountLabel(text, profile), about: phrases(text, facts) }),
      items: [
        ...own,
        { label: text.say("menu.account.sign-out"), run: () => play.signOut() },
        { label: text.say("menu.account.delete"), run: () => deleteAccount(talk, profile) },
      ],
    };
  });
}
