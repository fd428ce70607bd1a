import { accountLabel } from "../../play/presenters/adventure/menus.ts";
import type { Profile } from "../../play/service/shapes.ts";
import { printable } from "../../text/printable.ts";
import type { Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { type Line, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { choose } from "../widgets/menu.ts";
import { changePassword, createAccount, deleteAccount, editAccount } from "./account-forms.ts";
import { signIn } from "./sign-in.ts";

function detailLines({ text }: Ui, profile: Profile, width: number): Line[] {
  const { email, country, favoriteGames, mapsCompleted: maps } = profile;
  const games = favoriteGames.length > 0 ? text.say("terminal.account.games", { games: text.list(favoriteGames) }) : "";
  const facts = [email, country, games, text.say("menu.account.maps", { maps })];
  return facts.flatMap((fact) => wrap(printable(fact), width, { fg: "muted" }));
}

/** The signed-in account, or the list of accounts when there is none. */
export async function accountScreen(ui: Ui): Promise<void> {
  let profile = await ui.service.profile();
  if (!profile) await signIn(ui);
  while (profile) {
    const { say } = ui.text;
    const own = profile;
    const upkeep: Item<() => Promise<unknown>>[] = own.guest
      ? [
          { label: say("menu.account.keep"), value: () => createAccount(ui) },
          { label: say("menu.account.sign-in"), value: () => signIn(ui) },
        ]
      : [
          { label: say("menu.account.edit"), value: () => editAccount(ui, own) },
          { label: say("menu.account.change-password"), value: () => changePassword(ui) },
          { label: say("menu.account.sign-out"), value: () => ui.service.signOut() },
        ];
    const picked = await choose(ui, {
      title: accountLabel(ui.text, own),
      intro: (width) => detailLines(ui, own, width),
      items: [...upkeep, { label: say("menu.account.delete"), value: () => deleteAccount(ui, own) }],
    });
    if (!picked) return;
    await attempt(ui, picked);
    profile = await ui.service.profile();
    if (!profile) ui.adopt(await ui.service.settings());
  }
}
