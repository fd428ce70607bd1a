import { changeAccount, findAccount, newAccount, removeAccount } from "../../play/accounts/account.ts";
import { cleanDetails } from "../../play/accounts/details.ts";
import { newPassword, removeScore, resetPassword, signOff } from "../../play/community/hosts.ts";
import type { Realm } from "../../play/realm.ts";
import type { AccountRecord } from "../../play/records.ts";
import { Refused } from "../../play/refused.ts";
import { add } from "../../play/store.ts";
import { printable } from "../../text/printable.ts";
import type { Context } from "../context.ts";
import type { Run } from "../usage/spec.ts";

function forAccount(work: (context: Context, realm: Realm, account: AccountRecord) => Promise<void>): Run<never> {
  return async (context, _options, [login = ""]) => {
    const realm = await context.realm();
    const account = await findAccount(realm.store, login);
    if (!account) throw new Refused("missing", "hosting.command.no-account", { login });
    await work(context, realm, account);
    return 0;
  };
}

/** Makes the account if there is none, since a server with closed registration has no other way to its first. */
export const grant: Run<never> = async ({ realm: open, text, print }, _options, [login = ""]) => {
  const realm = await open();
  const account = await findAccount(realm.store, login);
  if (account?.role === "guest") throw new Refused("invalid", "hosting.command.guest", { login });
  if (account) await changeAccount(realm, account.id, () => ({ role: "host" }));
  else {
    const details = cleanDetails({ login });
    const password = newPassword();
    const passwordHash = await realm.hasher.hash(password);
    await realm.store.commit([add("account", newAccount(realm, { ...details, passwordHash, role: "host" }))]);
    print(text.say("hosting.command.created", { login, password }));
  }
  print(text.say("hosting.command.granted", { login }));
  return 0;
};

export const revoke = forAccount(async ({ text, print }, realm, { id, login, role }) => {
  if (role !== "host") throw new Refused("invalid", "hosting.command.not-host", { login });
  await changeAccount(realm, id, () => ({ role: "player" }));
  print(text.say("hosting.command.revoked", { login }));
});

export const reset = forAccount(async ({ text, print }, realm, { id, login }) => {
  print(text.say("hosting.command.reset", { login, password: await resetPassword(realm, id) }));
});

export const removePlayer = forAccount(async ({ text, print }, realm, { id, login }) => {
  await removeAccount(realm, id);
  await realm.store.commit([signOff(realm, id)]);
  print(text.say("hosting.command.removed", { login }));
});

export const listScores = forAccount(async ({ text, print }, realm, { id, login }) => {
  const scores = await realm.store.find("score", { where: { accountId: id }, orderBy: "board" });
  if (scores.length === 0) print(text.say("hosting.command.no-scores", { login }));
  for (const score of scores) print([score.id, printable(score.board), text.number(score.score)].join("\t"));
});

export const strikeScore: Run<never> = async ({ realm, text, print }, _options, [scoreId = ""]) => {
  await removeScore(await realm(), scoreId);
  print(text.say("hosting.command.score-removed"));
  return 0;
};
