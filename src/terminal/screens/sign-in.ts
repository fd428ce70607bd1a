import { accountLabel } from "../../play/presenters/adventure/menus.ts";
import { Refused } from "../../play/service/refused.ts";
import type { ListedAccount, Profile } from "../../play/service/shapes.ts";
import { Quit, type Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { fillIn } from "../widgets/form.ts";
import type { Item } from "../widgets/list.ts";
import { choose } from "../widgets/menu.ts";
import { createAccount, secretField } from "./account-forms.ts";

const TRIES = 3;
/** Wrong passwords since the last right one. Going back to the list does not reset the count. */
const failures = new WeakMap<Ui, number>();

function askPassword(ui: Ui, account: ListedAccount): Promise<Profile | null> {
  return fillIn(ui, {
    title: accountLabel(ui.text, account),
    fields: [secretField(ui, "password")],
    async submit({ password }) {
      try {
        const profile = await ui.service.signIn({ login: account.login, password });
        failures.delete(ui);
        return profile;
      } catch (error) {
        if (!(error instanceof Refused) || error.kind !== "forbidden") throw error;
        const failed = (failures.get(ui) ?? 0) + 1;
        failures.set(ui, failed);
        if (failed >= TRIES) throw new Quit(1, ui.text.say("terminal.signIn.failed"));
        throw new Refused("forbidden", "terminal.signIn.again", { tries: TRIES - failed });
      }
    },
  });
}

/** The list of accounts, last played first. Gives null if the player backs out. */
export async function signIn(ui: Ui): Promise<Profile | null> {
  const { accounts, registration } = await ui.service.welcome();
  const { say } = ui.text;
  const listed = accounts ?? [];
  const items: Item<() => Promise<Profile | null>>[] = listed.map((account) => ({
    label: accountLabel(ui.text, account),
    value: () => (account.guest ? ui.service.signIn({ login: account.login, password: "" }) : askPassword(ui, account)),
  }));
  if (registration) {
    if (!listed.some(({ guest }) => guest))
      items.push({ label: say("terminal.signIn.guest"), value: () => ui.service.playAsGuest() });
    items.push({ label: say("menu.account.create"), value: () => createAccount(ui) });
  }
  for (;;) {
    const open = await choose(ui, { title: say("menu.account.choose"), items });
    if (!open) return null;
    const profile = await attempt(ui, open);
    if (!profile) continue;
    ui.adopt(profile.settings);
    return profile;
  }
}

/** Whoever is signed in. If nobody is: a guest where there are no accounts, and else the player's pick. */
export async function ensureSignedIn(ui: Ui): Promise<Profile | null> {
  const current = await ui.service.profile();
  if (current) return current;
  const { accounts, registration } = await ui.service.welcome();
  if (!registration || accounts?.some(({ guest }) => !guest)) return signIn(ui);
  const guest = await ui.service.playAsGuest();
  ui.adopt(guest.settings);
  return guest;
}
