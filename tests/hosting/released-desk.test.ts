import { expect, it } from "vitest";
import { builtInEditions } from "../../src/editions/editions.ts";
import { localService } from "../../src/play/service/local.ts";
import { publicAddresses } from "../../src/server/addresses.ts";
import { ENDINGS, STORED_FORMS } from "../package/release-data.ts";
import { playOut } from "./playing.ts";

const { accountId, challengeId } = ENDINGS;

it.each(["database", "backup"])("shows the accounts, challenges and scores of release 1.0.0's %s", async (form) => {
  const backend = await STORED_FORMS[form]!(builtInEditions);
  const host = localService({ backend, accountId });
  const account = (await backend.store.get("account", accountId))!;
  const [best] = await backend.store.find("score", { where: { contest: `challenge/${challengeId}` } });
  expect((await host.roster({})).people).toMatchObject([{ login: "ana", name: "Ana", host: true, enrolled: false }]);
  expect(await host.challenges()).toMatchObject([
    { title: "Friday", phase: "open", closesAt: null, attempts: null, groupId: null, playing: true, best: best!.score },
  ]);
  expect((await host.progress({})).players).toMatchObject([
    {
      mapsCompleted: account.mapsCompleted,
      challenges: { [challengeId]: best!.score },
      attempts: { [challengeId]: 1 },
    },
  ]);
  const [{ attempts }] = (await host.studentWork({ accountId })).challenges as [any];
  expect(attempts).toMatchObject([{ gameId: best!.replayId, result: { score: best!.score }, hasReplay: true }]);
  expect((await playOut(host, await host.startChallengeMap({ challengeId }))).replayId).not.toBeNull();
  const { standings } = await host.leaderboard({ subject: { type: "challenge", id: challengeId } });
  expect(standings).toMatchObject([{ name: "Ana" }]);
  await backend.store.close();
});

it("gives slips only an address that another machine can use", () => {
  expect(publicAddresses("127.0.0.1", 4747, null)).toEqual([]);
  expect(publicAddresses("192.0.2.7", 80, null)).toEqual(["http://192.0.2.7:80/"]);
  expect(publicAddresses("127.0.0.1", 4747, new URL("https://school.test/marcel/"))).toEqual([
    "https://school.test/marcel/",
  ]);
  for (const address of publicAddresses("0.0.0.0", 4747, null))
    expect(address).toMatch(/^http:\/\/(?!127\.|0\.)[\d.]+:4747\/$/);
});
