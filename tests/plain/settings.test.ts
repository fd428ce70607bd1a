import { expect, test } from "vitest";
import { marcel } from "../support/marcel.ts";
import { fileWith } from "./player.ts";

test("settings show an automatic language as such, explain a switch, and offer none that does nothing", async () => {
  const { stdout } = await marcel([], { input: ["settings", "sound"] });
  expect(stdout).toMatch(/Language: Automatic[\s\S]*terminal’s bell[\s\S]*Sound: Off/);
  expect(stdout).not.toContain("watch my maps");
});

test("the shelf offers to fly a maze, and says when it is gone", async () => {
  const { dataDir } = await marcel(["import", fileWith("nook.lay", "%%%%\n%P.%\n%%%%\n")]);
  const { stdout } = await marcel([], { dataDir, input: ["shelf", "nook", "take", "yes"] });
  expect(stdout).toMatch(/1\. Fly[\s\S]*“nook” is off the shelf[\s\S]*The shelf is empty/);
});
