import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { changeAccount, newAccount } from "../../src/play/service/accounts/account.ts";
import { LOCK_RULES } from "../../src/play/service/accounts/locks.ts";
import { resetPassword } from "../../src/play/service/community/hosts.ts";
import { LIMITS } from "../../src/play/service/limits.ts";
import { add } from "../../src/play/service/store.ts";
import { TRAFFIC } from "../../src/server/limits.ts";
import { sayLock } from "../../src/text/hosting/upkeep.ts";
import { refusal } from "../hosting/playing.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { tempDir } from "../support/marcel.ts";
import { english } from "../support/text.ts";
import { testSite } from "./site.ts";

const ANA = { login: "ana", password: "ana's password" };
const TOO_MANY = expect.objectContaining({ kind: "too-many" });

/** The statuses of that many requests, a few at a time. */
async function repeat(count: number, send: (at: number) => Promise<Response>): Promise<number[]> {
  const statuses = new Set<number>();
  for (let from = 0; from < count; from += 10) {
    const batch = Array.from({ length: Math.min(10, count - from) }, (_, at) => send(from + at));
    for (const { status } of await Promise.all(batch)) statuses.add(status);
  }
  return [...statuses];
}

/** Ana has signed in and out at her own browser, and then a neighbour has used up the address's guesses. */
async function lockedRoom() {
  const site = await testSite({ log: undefined });
  const [ana, teacher] = [await site.player("ana"), await site.player("teacher")];
  const { id } = (await ana.service.profile())!;
  await changeAccount(site.backend, (await teacher.service.profile())!.id, () => ({ role: "host" }));
  await ana.service.signOut();
  const { post } = site.client();
  const guess = (at: number) => post("signIn", { login: `guess ${at}`, password: "x" });
  expect(await repeat(LOCK_RULES.address.most, guess)).toEqual([403]);
  await expect(site.client().service.signIn(ANA)).rejects.toEqual(TOO_MANY);
  return { site, ana, teacher, id };
}

describe("one student", { tags: "slow" }, () => {
  it("locks nothing with overlong passwords or refused registrations", async () => {
    const site = await testSite({ log: undefined });
    await site.player("ana");
    const { post } = site.client();
    const long = "x".repeat(LIMITS.password + 1);
    expect(await repeat(301, (at) => post("signIn", { login: `a${at}`, password: long }))).toEqual([400]);
    expect(await repeat(301, () => post("register", ANA))).toEqual([409]);
    expect(await site.client().service.signIn(ANA)).toMatchObject({ login: "ana" });
    expect(await site.client().service.playAsGuest()).toMatchObject({ guest: true });
  });

  it("who locks the address keeps out no known browser, and nobody whose password was reset", async () => {
    const { site, ana, id } = await lockedRoom();
    expect(await ana.service.signIn(ANA)).toMatchObject({ id });
    const password = await resetPassword(site.backend, id);
    expect(await site.client().service.signIn({ login: "ana", password })).toMatchObject({ id });
  });

  it("who locks the address is seen by a host, who lifts it", async () => {
    const { site, ana, teacher } = await lockedRoom();
    const [lock, ...others] = await teacher.service.locks();
    expect([lock, others]).toMatchObject([{ kind: "address", address: "127.0.0.1", login: null }, []]);
    expect(sayLock(english, lock!)).toContain("locked for new browsers at 127.0.0.1");
    await ana.service.signIn(ANA);
    await expect(ana.service.liftLock({ lockId: lock!.id })).rejects.toMatchObject({ kind: "forbidden" });
    await teacher.service.liftLock({ lockId: lock!.id });
    expect(await teacher.service.locks()).toEqual([]);
    expect(await site.client().service.signIn(ANA)).toMatchObject({ login: "ana" });
  });

  it("who guesses at a login, from anywhere, does not keep its own browser out", async () => {
    const site = await testSite({ trustProxy: ["127.0.0.1"], log: undefined });
    const ana = await site.player("ana");
    const wrong = (at: number) =>
      site.client().post("signIn", { login: "ana", password: "x" }, { "x-forwarded-for": `10.0.0.${at}` });
    expect(await repeat(LOCK_RULES.login.most, wrong)).toEqual([403]);
    expect((await wrong(200)).status).toBe(429);
    expect(await ana.service.signIn(ANA)).toMatchObject({ login: "ana" });
    expect(await repeat(10, () => ana.post("signIn", { login: "ana", password: "x" }))).toEqual([403]);
    await expect(ana.service.signIn(ANA)).rejects.toEqual(TOO_MANY);
  });

  it("makes only so many guests", async () => {
    const site = await testSite({ log: undefined });
    expect(await repeat(LOCK_RULES["new-accounts"].most, () => site.client().post("playAsGuest"))).toEqual([200]);
    expect((await site.client().post("playAsGuest")).status).toBe(429);
  });

  it("who uses up the address's requests stops neither the page's files nor a known browser", async () => {
    const pages = join(tempDir(), "web");
    mkdirSync(pages);
    writeFileSync(join(pages, "index.html"), "<p>Marcel</p>");
    const site = await testSite({ pages, log: undefined });
    const ana = await site.player("ana");
    await ana.service.signOut();
    const flood = () => fetch(`${site.address}place.json`, { method: "HEAD" });
    expect(await repeat(TRAFFIC.requestsPerCallerPerMinute, flood)).toEqual([200, 429]);
    expect((await site.client().request("/")).status).toBe(200);
    expect(await ana.service.signIn(ANA)).toMatchObject({ login: "ana" });
  });
});

it("a server insists on a password's length only when told to, and old passwords go on working", async () => {
  const lax = await testSite();
  await lax.client().service.register({ login: "ana", password: "a" });
  const { service } = (await testSite({ backend: lax.backend, shortestPassword: 8 })).client();
  await expect(service.register({ login: "bo", password: "1234567" })).rejects.toEqual(
    refusal("upkeep.password.short"),
  );
  await service.register({ login: "bo", password: "12345678" });
  await service.signIn({ login: "ana", password: "a" });
  await expect(service.changePassword({ current: "a", next: "b" })).rejects.toEqual(refusal("upkeep.password.short"));
});

describe("a login with invisible characters", () => {
  it.each(["\u200b", "\u200d", "\u00ad", "\u2060", "\ufe0f", "\u3164", "\u2800"])(
    "is the same login: %j",
    async (blank) => {
      const service = visitor(testBackend());
      const { id } = await service.register(ANA);
      await expect(service.register({ ...ANA, login: `an${blank}a` })).rejects.toEqual(refusal("play.login.taken"));
      await expect(service.register({ ...ANA, login: blank })).rejects.toEqual(refusal("play.login.empty"));
      expect(await service.signIn({ ...ANA, login: `${blank}ana` })).toMatchObject({ id });
    },
  );

  it("that release 1.0.0 stored beside the plain one still opens its own account", async () => {
    const backend = testBackend();
    const twin = newAccount(backend, { login: "an\u200ba", loginKey: "an\u200ba", passwordHash: "#twin" });
    await backend.store.commit([add("account", twin)]);
    await visitor(backend).register(ANA);
    expect(await visitor(backend).signIn({ login: twin.login, password: "twin" })).toMatchObject({ id: twin.id });
  });
});
