import {
  changeAccount,
  findAccount,
  findDamagedAccount,
  newAccount,
  removeAccount,
} from "../../play/service/accounts/account.ts";
import { cleanDetails } from "../../play/service/accounts/details.ts";
import type { Backend } from "../../play/service/backend.ts";
import { newPassword, removeScore, resetPassword, signOff } from "../../play/service/community/hosts.ts";
import type { AccountRecord } from "../../play/service/records.ts";
import { Refused } from "../../play/service/refused.ts";
import { add } from "../../play/service/store.ts";
import { printable } from "../../text/printable.ts";
import type { Context } from "../context.ts";
import type { Run } from "../usage/spec.ts";

function forAccount(work: (context: Context, backend: Backend, account: AccountRecord) => Promise<void>): Run<never> {
  return async (context, _options, [login = ""]) => {
    const backend = await context.backend();
    const account = await findAccount(backend.store, login);
    if (!account) throw new Refused("missing", "hosting.command.no-account", { login });
    await work(context, backend, account);
    return 0;
  };
}

/** Makes the account if there is none, since a server with closed registration has no other way to its first. */
export const grant: Run<never> = async ({ backend: open, text, print }, _options, [login = ""]) => {
  const backend = await open();
  const account = await findAccount(backend.store, login);
  if (account?.role === "guest") throw new Refused("invalid", "hosting.command.guest", { login });
  if (account) await changeAccount(backend, account.id, () => ({ role: "host" }));
  else {
    const details = cleanDetails({ login });
    const password = newPassword();
    const passwordHash = await backend.hasher.hash(password);
    await backend.store.commit([add("account", newAccount(backend, { ...details, passwordHash, role: "host" }))]);
    print(text.say("hosting.command.created", { login, password }));
  }
  print(text.say("hosting.command.granted", { login }));
  return 0;
};

export const revoke = forAccount(async ({ text, print }, backend, { id, login, role }) => {
  if (role !== "host") throw new Refused("invalid", "hosting.command.not-host", { login });
  await changeAccount(backend, id, () => ({ role: "player" }));
  print(text.say("hosting.command.revoked", { login }));
});

export const reset = forAccount(async ({ text, print }, backend, { id, login }) => {
  print(text.say("hosting.command.reset", { login, password: await resetPassword(backend, id) }));
});

export const removePlayer: Run<never> = async ({ backend: open, text, print }, _options, [login = ""]) => {
  const backend = await open();
  const account = (await findAccount(backend.store, login)) ?? (await findDamagedAccount(backend.store, login));
  if (!account) throw new Refused("missing", "hosting.command.no-account", { login });
  await removeAccount(backend, account.id);
  await backend.store.commit([signOff(backend, account.id)]);
  print(text.say("hosting.command.removed", { login: "login" in account ? account.login : login }));
  return 0;
};

export const listScores = forAccount(async ({ text, print }, backend, { id, login }) => {
  const scores = await backend.store.find("score", { where: { accountId: id }, orderBy: "board" });
  if (scores.length === 0) print(text.say("hosting.command.no-scores", { login }));
  for (const score of scores) print([score.id, printable(score.board), text.number(score.score)].join("\t"));
});

export const strikeScore: Run<never> = async ({ backend, text, print }, _options, [scoreId = ""]) => {
  await removeScore(await backend(), scoreId);
  print(text.say("hosting.command.score-removed"));
  return 0;
};
