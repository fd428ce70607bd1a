import { add } from "../../src/play/store.ts";
import { testRealm, visitor } from "../support/realm.ts";
import { importing, STARTER, sample, startDuel, upload, winMap } from "./support.ts";

/** A realm with something in every table: Marcel has won a map, and is in a duel, a campaign and a flight. */
export async function livedIn(fields = {}) {
  const realm = testRealm(fields);
  await importing(realm, sample("accounts/original.json"));
  const play = visitor(realm);
  const { id: accountId, heroes }: any = await play.signIn({ login: "marcel@example.org", password: "acorn-path" });
  await play.saveSettings({ palette: "colour-blind", keys: { north: ["z"] } });
  const { packId } = (await upload(play, "pack.json", STARTER)).item;
  const { rows } = (await upload(play, "garden.lay", sample("mazes/garden.lay"))).item;
  const { gameId } = await winMap(play, heroes[0].id);
  await play.startMap({ heroId: heroes[1].id, mode: "campaign", packId, seed: "campaign" });
  const duel = await startDuel(play, heroes[2].id);
  const flight = await play.startFlight({ maze: { type: "rows", rows }, pace: "step", seed: "flight" });
  await play.saveFlight({ gameId: flight.gameId, turn: 0, commands: [{ type: "wait" }] });
  const result = { score: 5, steps: 1, won: true, finishedAt: 1, replayId: gameId };
  const game = { kind: "wings", setup: flight.setup } as const;
  await realm.store.commit([
    add("score", { ...result, id: `b/${accountId}`, accountId, contest: "c", board: "b", merit: 5 }),
    add("attempt", { id: `d/${accountId}`, accountId, startedAt: 1, score: null }),
    add("challenge", { id: "c", title: "Friday", game, createdAt: 1 }),
    add("secret", { id: "daily", value: "hush" }),
  ]);
  return { realm, play, heroes, duel, flight, accountId };
}
