import { describe, expect, it } from "vitest";
import { corridor, pace, playOut } from "../hosting/playing.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { marcelWeb, testClient } from "./site.ts";

const lastWord = (line: string) => line.trim().split(" ").at(-1)!;

describe("marcel web", () => {
  it("prints its address, logs JSON, and stops cleanly on SIGTERM with every move kept", async () => {
    let web = await marcelWeb();
    expect(web.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const { service, request } = testClient(() => web.address);
    for (const probe of ["healthz", "readyz"]) expect(await (await request(probe)).json()).toEqual({ ok: true });
    await service.playAsGuest();
    const { gameId } = await corridor(service);
    await service.send({ gameId, turn: 0, command: pace(0) });
    web.child.kill("SIGTERM");
    const { code, stdout, stderr, dataDir } = await web.finished;
    expect([code, stdout]).toEqual([0, `${web.address}\n`]);
    expect(
      stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg)
        .slice(-2),
    ).toEqual(["stopping", "stopped"]);
    web = await marcelWeb([], { dataDir });
    expect(await service.send({ gameId, turn: 1, command: pace(1) })).toMatchObject({ type: "played", turn: 2 });
  });

  it("says so when its port is in use", async () => {
    const { port } = new URL((await marcelWeb()).address);
    const { code, stderr } = await marcel(["web", "--port", port, "--no-open"]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^Port ${port} is already in use.*\n$`))]);
  });

  it.each([
    [["--public-url", "marcel.example"], {}, "public address"],
    [["--trust-proxy", "127.0.0.1,10.0.0.0/33"], {}, "10.0.0.0/33"],
    [[], { MARCEL_REGISTRATION: "shut" }, "MARCEL_REGISTRATION"],
  ])("refuses a bad setting: %j %j", async (flags, env, cause) => {
    const { code, stderr } = await marcel(["web", "--port", "0", "--no-open", ...flags], { env });
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe("marcel host", () => {
  it("runs a closed server from its first account to the removal of another", async () => {
    const dataDir = tempDir();
    const host = (...args: string[]) => marcel(["host", ...args], { dataDir });
    const password = lastWord((await host("grant", "teacher")).stdout.split("\n")[0]!);
    const { address } = await marcelWeb(["--no-registration"], { dataDir });
    const [teacher, ana] = [testClient(address), testClient(address)];
    expect(await teacher.service.signIn({ login: "teacher", password })).toMatchObject({ host: true });
    await teacher.service.createAccounts({ names: ["Ana"] });

    await ana.service.signIn({ login: "ana", password: lastWord((await host("reset-password", "ANA")).stdout) });
    await playOut(ana.service, await ana.service.startDailyMap());
    const [scoreId] = (await host("scores", "ana")).stdout.split("\t");
    expect((await host("remove-score", scoreId!)).code).toBe(0);
    expect((await host("scores", "ana")).stdout).toContain("no score");

    expect((await host("remove-account", "ana")).code).toBe(0);
    expect(await ana.service.profile()).toBeNull();
    expect(await host("remove-account", "ana")).toMatchObject({ code: 1, stderr: "No account has the login “ana”.\n" });
    await host("revoke", "teacher");
    await expect(teacher.service.progress({})).rejects.toMatchObject({ kind: "forbidden" });
  });
});
