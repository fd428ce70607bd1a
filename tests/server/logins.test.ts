import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { resetPassword } from "../../src/play/community/hosts.ts";
import { sweep } from "../../src/play/community/sweep.ts";
import { LOGIN_ENDED } from "../../src/play/remote/protocol.ts";
import { corridor, pace, refusal } from "../hosting/playing.ts";
import { visitor } from "../support/realm.ts";
import { ask, type Client, opened } from "./client.ts";
import { testSite } from "./site.ts";

const DAY = 24 * 3600_000;
const ANA = { login: "ana", password: "ana's password" };
const WRONG = { login: "ana", password: "a guess" };

/** A socket that has played a move, and the code that it will be closed with. */
async function playingSocket(client: Client) {
  const { gameId } = await corridor(client.play);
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
    const kept = JSON.stringify([await site.realm.store.find("login"), site.log, ana.heard]);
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
      expect(await ana.play.profile()).toMatchObject({ login: "ana" });
    }
    const { closed } = await playingSocket(ana);
    site.clock.now += 30 * DAY;
    expect(await ana.play.profile()).toBeNull();
    expect(await closed).toBe(LOGIN_ENDED);
  });

  it("ends on signing out, even for a copy of the cookie", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const copy = site.client();
    copy.jar.cookie = ana.jar.cookie;
    const { closed } = await playingSocket(copy);
    await ana.play.signOut();
    expect(await copy.play.profile()).toBeNull();
    expect(await closed).toBe(LOGIN_ENDED);
  });

  it("ends everywhere else when the password changes, open sockets too", async () => {
    const site = await testSite();
    const [ana, other] = [await site.player("ana"), site.client()];
    await other.play.signIn(ANA);
    const { closed } = await playingSocket(other);
    await ana.play.changePassword({ current: ANA.password, next: "a new one" });
    expect(await closed).toBe(LOGIN_ENDED);
    expect(await other.play.profile()).toBeNull();
    expect(await ana.play.profile()).toMatchObject({ login: "ana" });
  });

  it("ends when another process resets the password", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const { closed } = await playingSocket(ana);
    const password = await resetPassword(site.realm, (await ana.play.profile())!.id);
    expect(await closed).toBe(LOGIN_ENDED);
    expect(await ana.play.profile()).toBeNull();
    expect(await ana.play.signIn({ login: "ana", password })).toMatchObject({ login: "ana" });
  });

  it("is not given for a password that was reset while it was being checked", async () => {
    const site = await testSite();
    const { id } = (await (await site.player("ana")).play.profile())!;
    site.realm.hasher.verify = async () => Boolean(await resetPassword(site.realm, id));
    await expect(site.client().play.signIn(ANA)).rejects.toEqual(refusal("play.sign-in.wrong"));
  });

  it("follows the next person at the same browser", async () => {
    const site = await testSite();
    const browser = await site.player("ana");
    const first = await corridor(browser.play);
    await browser.play.send({ gameId: first.gameId, turn: 0, command: pace(0) });
    await browser.play.register({ login: "bogdan", password: "his own" });
    const late = browser.play.send({ gameId: first.gameId, turn: 1, command: pace(1) });
    await expect(late).rejects.toEqual(refusal("play.game.missing"));
  });
});

describe("the limits on signing in", () => {
  it("stop a guesser after ten tries, even sent at once, and lift by themselves", async () => {
    const site = await testSite();
    await site.player("ana");
    const { post, play } = site.client();
    const statuses = await Promise.all(Array.from({ length: 30 }, async () => (await post("signIn", WRONG)).status));
    const guesses = statuses.filter((status) => status === 403).length;
    expect(guesses).toBeLessThanOrEqual(10);
    for (let more = guesses; more < 10; more++) expect((await post("signIn", WRONG)).status).toBe(403);
    await expect(play.signIn({ ...ANA, login: " ANA" })).rejects.toMatchObject({
      kind: "too-many",
      values: { minutes: 10 },
    });
    site.clock.now += 10 * 60_000;
    expect(await play.signIn(ANA)).toMatchObject({ login: "ana" });
  });

  it("let in a student who is locked out, once the teacher has reset their password", async () => {
    const site = await testSite();
    const { id } = (await (await site.player("ana")).play.profile())!;
    const { post, play } = site.client();
    for (let tries = 0; tries < 10; tries++) await post("signIn", WRONG);
    expect(await play.signIn({ login: "ana", password: await resetPassword(site.realm, id) })).toMatchObject({ id });
  });

  it("let 40 students behind one address register, mistype twice and sign in, all together", async () => {
    const site = await testSite();
    async function student(login: string) {
      const { play } = await site.player(login);
      await play.signOut();
      for (const password of ["oops", "oops!"]) {
        await expect(play.signIn({ login, password })).rejects.toEqual(refusal("play.sign-in.wrong"));
      }
      return (await play.signIn({ login, password: `${login}'s password` })).login;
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
    const { play } = (await testSite({ registration: false })).client();
    await expect(play.register(ANA)).rejects.toEqual(refusal("play.registration.closed"));
    await expect(play.playAsGuest()).rejects.toEqual(refusal("play.registration.closed"));
    await expect(play.liveGames()).rejects.toMatchObject({ kind: "signed-out" });
    await expect(play.leaderboard({ subject: { type: "daily", game: "rpg" } })).rejects.toMatchObject({
      kind: "signed-out",
    });
  });

  it("includes guests, who expire after 30 idle days unless they came from the terminal", async () => {
    const site = await testSite();
    const [idle, busy] = [site.client(), site.client()];
    await idle.play.playAsGuest();
    await corridor(idle.play);
    const stays = [await busy.play.playAsGuest(), await visitor({ ...site.realm, hosted: false }).playAsGuest()];
    stays.push((await (await site.player("ana")).play.profile())!);
    const { gameId } = await corridor(busy.play);
    site.clock.now += 20 * DAY;
    await busy.play.send({ gameId, turn: 0, command: pace(0) });
    site.clock.now += 11 * DAY;
    await sweep(site.realm, new AbortController().signal);
    const { store } = site.realm;
    expect((await store.find("account")).map(({ id }) => id)).toEqual(stays.map(({ id }) => id).sort());
    expect((await store.find("game")).map(({ id }) => id)).toEqual([gameId]);
    expect([...(await store.find("login")), ...(await store.find("strike"))]).toEqual([]);
  });
});
