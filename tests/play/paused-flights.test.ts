import { expect, it } from "vitest";
import { FreeFlight } from "../../src/play/presenters/flying/free-flight.ts";
import { SPARE_SLOTS } from "../../src/play/service/flight-slots.ts";
import { upload } from "../files/support.ts";
import { testBackend, visitor } from "../support/backend.ts";

const GARDEN = { type: "built-in", id: "kitchen-garden" } as const;
const corridor = (seeds: number) => ({ type: "rows" as const, rows: [`%P${".".repeat(seeds)}%`] });

async function player() {
  const backend = testBackend();
  const service = visitor(backend);
  await service.playAsGuest();
  const open = (maze: any, fields = {}) => service.startFlight({ maze, pace: "step", resume: true, ...fields });
  async function pauseIn(maze: any, fields = {}) {
    const { gameId, turn } = await open(maze, fields);
    return service.saveFlight({ gameId, turn, commands: [{ type: "wait" }] });
  }
  return { backend, service, open, pauseIn };
}

function journal() {
  const written: (string | null)[] = [];
  return { get: () => written.at(-1) ?? null, set: (text: string | null) => written.push(text) };
}

it("a friend's link to the same maze, and trying it again, leave a paused flight as it was", async () => {
  const { service, open, pauseIn } = await player();
  const mine = await pauseIn(GARDEN);
  const friends = await pauseIn(GARDEN, { seed: "friend" });
  expect(await open(GARDEN, { seed: "friend" })).toEqual(friends);
  const again = await new FreeFlight(service, friends, {}).retry("step");
  expect(await open(GARDEN)).toEqual(mine);
  await expect(service.openFlight(friends)).rejects.toThrow("play.game.missing");
  expect(again.turn).toBe(0);
});

it("each maze from a file keeps its paused flight, in a download too", async () => {
  const { service, open, pauseIn } = await player();
  const flights = [await pauseIn(corridor(3)), await pauseIn(corridor(4)), await pauseIn(corridor(5))];
  expect([await open(corridor(3)), await open(corridor(4)), await open(corridor(5))]).toEqual(flights);
  const elsewhere = await player();
  await upload(elsewhere.service, "mine.json", (await service.downloadData()).file);
  for (const seeds of [3, 4, 5]) expect((await elsewhere.open(corridor(seeds))).turn).toBe(1);
});

it("a flight in step mode can stand beside one in real time", async () => {
  const { service, open } = await player();
  const timed = await open(corridor(3), { pace: 100 });
  const stepped = await service.startFlight({ maze: corridor(3), pace: "step", replaces: null });
  expect([await open(corridor(3), { pace: 75 }), await open(corridor(3))]).toEqual([timed, stepped]);
});

it("past the limit a flight that was never flown gives way, and then the oldest spare one", async () => {
  const { backend, open, pauseIn } = await player();
  for (let seeds = 1; seeds <= SPARE_SLOTS; seeds++) await pauseIn(corridor(seeds));
  await open(corridor(100));
  await pauseIn(corridor(101));
  expect((await backend.store.find("game")).map(({ turn }) => turn)).toEqual(Array(SPARE_SLOTS + 1).fill(1));
  await pauseIn(corridor(102));
  expect([(await open(corridor(3))).turn, (await open(corridor(2))).turn]).toEqual([1, 0]);
});

it.each([0, 1, 2])("a win comes back from the journal when %i of its 2 batches had arrived", async (arriving) => {
  const { service, open } = await player();
  const flight = await open(corridor(2));
  const kept = journal();
  const cutOff = {
    ...service,
    async saveFlight(request: any) {
      if (request.turn >= arriving) return new Promise<never>(() => {});
      const saved = await service.saveFlight(request);
      return request.turn === 1 ? new Promise<never>(() => {}) : saved;
    },
  };
  const { presenter } = new FreeFlight(cutOff, flight, {}, false, kept);
  presenter.press("east");
  presenter.save();
  presenter.press("east");
  await expect.poll(async () => (await service.openFlight(flight)).turn).toBe(arriving);

  const reloaded = new FreeFlight(service, await service.openFlight(flight), {}, false, kept);
  expect(reloaded.presenter.view.status).toBe("won");
  await reloaded.presenter.save();
  expect([await service.openFlight(flight), kept.get()]).toMatchObject([{ status: "won", turn: 2 }, null]);
});

it.each(["{", "null", '{"batches":[[{"type":"wait"}]],"leadsTo":"another"}'])(
  "a journal of %s changes nothing",
  async (written) => {
    const { service, open } = await player();
    const kept = journal();
    kept.set(written);
    const { presenter } = new FreeFlight(service, await open(corridor(2)), {}, false, kept);
    await presenter.save();
    expect([presenter.view.tick, kept.get()]).toEqual([0, null]);
  },
);
