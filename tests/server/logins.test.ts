import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { LOGIN_ENDED } from "../../src/play/client/protocol.ts";
import { resetPassword } from "../../src/play/service/community/hosts.ts";
import { sweep } from "../../src/play/service/community/sweep.ts";
import { corridor, pace, refusal } from "../hosting/playing.ts";
import { visitor } from "../support/backend.ts";
import { ask, type Client, opened } from "./client.ts";
import { testSite } from "./site.ts";

const DAY = 24 * 3600_000;
const ANA = { login: "ana", password: "ana's password" };
const WRONG = { login: "ana", password: "a guess" };

/** A socket that has played a move, and the code that it will be closed with. */
async function playingSocket(client: Client) {
  const { gameId } = await corridor(client.service);
  const socket = await opened(client.socket());
  const answer = await ask(socket, { id: 1, call: "send", request: { gameId, turn: 0, command: pace(0) } });
  expect(answer.result.type).toBe("played");
  return { closed: once(socket, "close").then(([code]) => code) };
}

describe("a login", () => {
  it("is an HttpOnly SameSite cookie whose token is neither stored nor logged", async () => {
    const site = await testSite();
    const ana = site.client();
    const [cookie] = (await ana.post("register", ANA)).headers.getSetCookie();
    expect(cookie).toMatch(/^marcel_login=[\w-]{43}; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Strict$/);
    await ana.request(`/?password=${encodeURI(ANA.password)}`);
    const kept = JSON.stringify([await site.backend.store.find("login"), site.log, ana.heard]);
    expect(kept).not.toContain(ana.jar.cookie.split("=")[1]);
    expect(kept).not.toContain("password");
    expect(site.log.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ level: "info", route: "/api/v1/register", status: 200, ip: "127.0.0.1" }),
    );
  });

  it("is Secure behind an HTTPS proxy", async () => {
    const site = await testSite({ publicUrl: new URL("https://marcel.example/") });
    const response = await site.client().post("register", ANA, { origin: "https://marcel.example" });
    expect(response.headers.getSetCookie()[0]).toContain("; Secure");
  });

  it("lasts while it is used, and expires 30 days after that", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    for (const days of [29, 29]) {
      site.clock.now += days * DAY;
      expect(await ana.service.profile()).toMatchObject({ login: "ana" });
    }
    const { closed } = await playingSocket(ana);
    site.clock.now += 30 * DAY;
    expect(await ana.service.profile()).toBeNull();
    expect(await closed).toBe(LOGIN_ENDED);
  });

  it("ends on signing out, even for a copy of the cookie", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const copy = site.client();
    copy.jar.cookie = ana.jar.cookie;
    const { closed } = await playingSocket(copy);
    await ana.service.signOut();
    expect(await copy.service.profile()).toBeNull();
    expect(await closed).toBe(LOGIN_ENDED);
  });

  it("ends everywhere else when the password changes, open sockets too", async () => {
    const site = await testSite();
    const [ana, other] = [await site.player("ana"), site.client()];
    await other.service.signIn(ANA);
    const { closed } = await playingSocket(other);
    await ana.service.changePassword({ current: ANA.password, next: "a new one" });
    expect(await closed).toBe(LOGIN_ENDED);
    expect(await other.service.profile()).toBeNull();
    expect(await ana.service.profile()).toMatchObject({ login: "ana" });
  });

  it("ends when another process resets the password", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const { closed } = await playingSocket(ana);
    const password = await resetPassword(site.backend, (await ana.service.profile())!.id);
    expect(await closed).toBe(LOGIN_ENDED);
    expect(await ana.service.profile()).toBeNull();
    expect(await ana.service.signIn({ login: "ana", password })).toMatchObject({ login: "ana" });
  });

  it("is not given for a password that was reset while it was being checked", async () => {
    const site = await testSite();
    const { id } = (await (await site.player("ana")).service.profile())!;
    site.backend.hasher.verify = async () => Boolean(await resetPassword(site.backend, id));
    await expect(site.client().service.signIn(ANA)).rejects.toEqual(refusal("play.sign-in.wrong"));
  });

  it("follows the next person at the same browser", async () => {
    const site = await testSite();
    const browser = await site.player("ana");
    const first = await corridor(browser.service);
    await browser.service.send({ gameId: first.gameId, turn: 0, command: pace(0) });
    await browser.service.register({ login: "bogdan", password: "his own" });
    const late = browser.service.send({ gameId: first.gameId, turn: 1, command: pace(1) });
    await expect(late).rejects.toEqual(refusal("play.game.missing"));
  });
});

describe("the limits on signing in", () => {
  it("stop a guesser after ten tries, even sent at once, and lift by themselves", async () => {
    const site = await testSite();
    await site.player("ana");
    const { post, service } = site.client();
    const statuses = await Promise.all(Array.from({ length: 30 }, async () => (await post("signIn", WRONG)).status));
    const guesses = statuses.filter((status) => status === 403).length;
    expect(guesses).toBeLessThanOrEqual(10);
    for (let more = guesses; more < 10; more++) expect((await post("signIn", WRONG)).status).toBe(403);
    await expect(service.signIn({ ...ANA, login: " ANA" })).rejects.toMatchObject({
      kind: "too-many",
      values: { minutes: 10 },
    });
    site.clock.now += 10 * 60_000;
    expect(await service.signIn(ANA)).toMatchObject({ login: "ana" });
  });

  it("let in a student who is locked out, once the teacher has reset their password", async () => {
    const site = await testSite();
    const { id } = (await (await site.player("ana")).service.profile())!;
    const { post, service } = site.client();
    for (let tries = 0; tries < 10; tries++) await post("signIn", WRONG);
    expect(await service.signIn({ login: "ana", password: await resetPassword(site.backend, id) })).toMatchObject({
      id,
    });
  });

  it("let 40 students behind one address register, mistype twice and sign in, all together", async () => {
    const site = await testSite();
    async function student(login: string) {
      const { service } = await site.player(login);
      await service.signOut();
      for (const password of ["oops", "oops!"]) {
        await expect(service.signIn({ login, password })).rejects.toEqual(refusal("play.sign-in.wrong"));
      }
      return (await service.signIn({ login, password: `${login}'s password` })).login;
    }
    const logins = Array.from({ length: 40 }, (_, index) => `student${index}`);
    expect(await Promise.all(logins.map(student))).toEqual(logins);
  });

  it.each([
    ["a trusted proxy's word on an address", ["127.0.0.1"], 200],
    ["nobody else's", undefined, 429],
  ])("take %s", async (_, trustProxy, status) => {
    const site = await testSite({ trustProxy });
    await site.player("ana");
    for (let tries = 0; tries < 10; tries++) {
      await site.client({ "x-forwarded-for": `2001:db8::${tries}` }).post("signIn", WRONG);
    }
    expect((await site.client({ "x-forwarded-for": "2001:db8:0:0:1::" }).post("signIn", ANA)).status).toBe(429);
    expect((await site.client({ "x-forwarded-for": "192.0.2.2" }).post("signIn", ANA)).status).toBe(status);
  });
});

describe("who may come in", () => {
  it("with registration closed is nobody new, and outsiders see no names", async () => {
    const { service } = (await testSite({ registration: false })).client();
    await expect(service.register(ANA)).rejects.toEqual(refusal("play.registration.closed"));
    await expect(service.playAsGuest()).rejects.toEqual(refusal("play.registration.closed"));
    await expect(service.liveGames()).rejects.toMatchObject({ kind: "signed-out" });
    await expect(service.leaderboard({ subject: { type: "daily", game: "rpg" } })).rejects.toMatchObject({
      kind: "signed-out",
    });
  });

  it("includes guests, who expire after 30 idle days unless they came from the terminal", async () => {
    const site = await testSite();
    const [idle, busy] = [site.client(), site.client()];
    await idle.service.playAsGuest();
    await corridor(idle.service);
    const stays = [await busy.service.playAsGuest(), await visitor({ ...site.backend, hosted: false }).playAsGuest()];
    stays.push((await (await site.player("ana")).service.profile())!);
    const { gameId } = await corridor(busy.service);
    site.clock.now += 20 * DAY;
    await busy.service.send({ gameId, turn: 0, command: pace(0) });
    site.clock.now += 11 * DAY;
    await sweep(site.backend, new AbortController().signal);
    const { store } = site.backend;
    expect((await store.find("account")).map(({ id }) => id)).toEqual(stays.map(({ id }) => id).sort());
    expect((await store.find("game")).map(({ id }) => id)).toEqual([gameId]);
    expect([...(await store.find("login")), ...(await store.find("strike"))]).toEqual([]);
  });
});
