import { expect, it } from "vitest";
import { testBackend, visitor } from "../support/backend.ts";
import { said, upload } from "./support.ts";

const maze = (seeds: number) => `%P${".".repeat(seeds)}%`;

async function guest(backend = testBackend()) {
  const service = visitor(backend);
  await service.playAsGuest();
  const shelf = async () => Object.fromEntries((await service.shelf()).map((item: any) => [item.name, item.rows[0]]));
  return { service, shelf };
}

it("a second and a third maze.lay leave the earlier ones on the shelf, and say under which name", async () => {
  const { service, shelf } = await guest();
  await upload(service, "maze.lay", maze(1));
  expect(said((await upload(service, "maze.lay", maze(2))).warnings)).toContain("still there, as “maze (2)”");
  await upload(service, "maze.lay", maze(3));
  expect(await shelf()).toEqual({ maze: maze(3), "maze (2)": maze(1), "maze (3)": maze(2) });
});

it("the longest name still gets its number", async () => {
  const { service, shelf } = await guest();
  for (const seeds of [1, 2]) await upload(service, `${"m".repeat(70)}.lay`, maze(seeds));
  expect(await shelf()).toEqual({ ["m".repeat(60)]: maze(2), [`${"m".repeat(56)} (2)`]: maze(1) });
});

it("a backup with a later maze.lay leaves this one on the shelf too, once", async () => {
  const here = await guest();
  const there = await guest(testBackend({ now: () => 1_900_000_000_000 }));
  await upload(here.service, "maze.lay", maze(1));
  await upload(there.service, "maze.lay", maze(2));
  await upload(there.service, "maze.lay", maze(3));
  const { file } = await there.service.downloadData();
  for (const _ of [1, 2]) await upload(here.service, "mine.json", file);
  expect(await here.shelf()).toEqual({ maze: maze(3), "maze (2)": maze(2), "maze (3)": maze(1) });
});
