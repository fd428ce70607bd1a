import { sortedGames } from "../../play/service/accounts/details.ts";
import { heroesOf, lastPlayedFirst, shownName } from "../../play/service/accounts/profile.ts";
import type { AccountDetails } from "../../play/service/shapes.ts";
import type { Reader } from "../../play/service/store.ts";
import type { HeroSetup } from "../../rpg/setup.ts";
import { printable } from "../../text/printable.ts";
import { heroName, nameOf } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import type { Run } from "../usage/spec.ts";

type Account = AccountDetails & { mapsCompleted: number; heroes: HeroSetup[] };

/** Names each field, so that nothing private can slip into the output. */
async function listAccounts(store: Reader): Promise<Account[]> {
  const accounts: Account[] = [];
  for (const account of lastPlayedFirst(await store.find("account"))) {
    const { login, email, name, country, mapsCompleted } = account;
    const heroes = (await heroesOf(store, account.id)).map((hero) => ({
      name: shownName(hero),
      class: hero.class,
      level: hero.level,
      experience: hero.experience,
    }));
    accounts.push({
      login,
      email,
      name,
      country,
      favoriteGames: sortedGames(account.favoriteGames),
      mapsCompleted,
      heroes,
    });
  }
  return accounts;
}

function describe(text: Text, account: Account, index: number): string {
  const { login, name, country, favoriteGames, mapsCompleted, heroes } = account;
  const facts = [login, name, country, text.say("cli.accounts.maps", { count: mapsCompleted })];
  const games = favoriteGames.length > 0 ? [text.say("cli.accounts.games", { games: text.list(favoriteGames) })] : [];
  const roll = heroes.map((hero) =>
    text.say("cli.accounts.hero", { ...hero, name: heroName(text, hero), class: nameOf(text, "class", hero.class) }),
  );
  return [`${text.number(index + 1)}. ${printable(facts.filter(Boolean).join(" · "))}`, ...games, ...roll].join(
    "\n   ",
  );
}

export const run: Run<{ json?: boolean }> = async ({ backend, text, print }, { json }) => {
  const accounts = await listAccounts((await backend()).store);
  if (json) print(JSON.stringify(accounts, null, 2));
  else
    print(accounts.map((account, index) => describe(text, account, index)).join("\n") || text.say("cli.accounts.none"));
  return 0;
};
