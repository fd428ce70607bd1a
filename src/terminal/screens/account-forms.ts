import { ADVISED_PASSWORD_LENGTH, checkPasswordLength } from "../../play/service/accounts/details.ts";
import { LIMITS } from "../../play/service/limits.ts";
import { Refused } from "../../play/service/refused.ts";
import type { AccountDetails, Profile } from "../../play/service/shapes.ts";
import type { Ui } from "../ui.ts";
import { tell } from "../widgets/dialogue.ts";
import { type Field, fillIn } from "../widgets/form.ts";
import { confirm } from "../widgets/menu.ts";

type Secret = "password" | "password-again" | "password-current" | "password-new";
type Detail = keyof AccountDetails;

export function secretField<Name extends Secret>(ui: Ui, name: Name): Field<Name> {
  return { name, label: ui.text.say(`menu.field.${name}`), limit: LIMITS.password, secret: true };
}

function detailField<Name extends Detail>(ui: Ui, name: Name, profile?: Profile): Field<Name> {
  const limit =
    name === "favoriteGames"
      ? LIMITS.favoriteGames * LIMITS.favoriteGame
      : LIMITS[name as Exclude<Detail, "favoriteGames">];
  return { name, label: ui.text.say(`menu.field.${name}`), limit, value: [profile?.[name] ?? []].flat().join(", ") };
}

function confirmedPassword(password: string, again: string): string {
  checkPasswordLength(password, ADVISED_PASSWORD_LENGTH);
  if (password !== again) throw new Refused("invalid", "menu.account.passwords-differ");
  return password;
}

/** A signed-in guest becomes the new account, heroes and all. */
export async function createAccount(ui: Ui): Promise<Profile | null> {
  const profile = await fillIn(ui, {
    title: ui.text.say("menu.account.create"),
    intro: ui.text.say("terminal.account.create.about"),
    fields: [detailField(ui, "login"), secretField(ui, "password"), secretField(ui, "password-again")],
    submit: ({ login, password, "password-again": again }) =>
      ui.service.register({ login, password: confirmedPassword(password, again) }),
  });
  if (profile) ui.adopt(profile.settings);
  return profile;
}

export async function editAccount(ui: Ui, profile: Profile): Promise<void> {
  const names: Detail[] = ["login", "name", "email", "country", "favoriteGames"];
  await fillIn(ui, {
    title: ui.text.say("menu.account.edit"),
    fields: names.map((name) => detailField(ui, name, profile)),
    submit({ favoriteGames, ...details }) {
      // A title may contain a comma, so the list is split again only if it was edited.
      if (favoriteGames === profile.favoriteGames.join(", ")) return ui.service.editAccount(details);
      const games = favoriteGames.split(",").map((game) => game.trim());
      return ui.service.editAccount({ ...details, favoriteGames: games.filter(Boolean) });
    },
  });
}

export async function changePassword(ui: Ui): Promise<void> {
  const title = ui.text.say("menu.account.change-password");
  const changed = await fillIn(ui, {
    title,
    fields: [secretField(ui, "password-current"), secretField(ui, "password-new"), secretField(ui, "password-again")],
    async submit({ "password-current": current, "password-new": next, "password-again": again }) {
      await ui.service.changePassword({ current, next: confirmedPassword(next, again) });
      return true;
    },
  });
  if (changed) await tell(ui, title, ui.text.say("menu.account.password-changed"));
}

export async function deleteAccount(ui: Ui, { guest }: Profile): Promise<void> {
  const title = ui.text.say("menu.account.delete");
  if (!(await confirm(ui, ui.text.say("menu.account.delete.confirm"), title))) return;
  const submit = ({ password }: { password: string }): Promise<boolean> =>
    ui.service.deleteAccount({ password }).then(() => true);
  const deleted = guest
    ? await submit({ password: "" })
    : await fillIn(ui, { title, fields: [secretField(ui, "password")], submit });
  if (deleted) await tell(ui, title, ui.text.say("menu.account.deleted"));
}
