import { add } from "../../src/play/service/store.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { importing, STARTER, sample, startDuel, upload, winMap } from "./support.ts";

/** A realm with something in every table: Marcel has won a map, and is in a duel, a campaign and a flight. */
export async function livedIn(fields = {}) {
  const backend = testBackend(fields);
  await importing(backend, sample("accounts/original.json"));
  const service = visitor(backend);
  const { id: accountId, heroes }: any = await service.signIn({ login: "marcel@example.org", password: "acorn-path" });
  await service.saveSettings({ palette: "colour-blind", keys: { north: ["z"] } });
  const { packId } = (await upload(service, "pack.json", STARTER)).item;
  const { rows } = (await upload(service, "garden.lay", sample("mazes/garden.lay"))).item;
  const { gameId } = await winMap(service, heroes[0].id);
  await service.startMap({ heroId: heroes[1].id, mode: "campaign", packId, seed: "campaign" });
  const duel = await startDuel(service, heroes[2].id);
  const flight = await service.startFlight({ maze: { type: "rows", rows }, pace: "step", seed: "flight" });
  await service.saveFlight({ gameId: flight.gameId, turn: 0, commands: [{ type: "wait" }] });
  const result = { score: 5, steps: 1, won: true, finishedAt: 1, replayId: gameId };
  const game = { kind: "wings", setup: flight.setup } as const;
  await backend.store.commit([
    add("score", { ...result, id: `b/${accountId}`, accountId, contest: "c", board: "b", merit: 5 }),
    add("attempt", { id: `d/${accountId}`, accountId, startedAt: 1, score: null }),
    add("challenge", { id: "c", title: "Friday", game, createdAt: 1 }),
    add("secret", { id: "daily", value: "hush" }),
  ]);
  return { backend, service, heroes, duel, flight, accountId };
}
