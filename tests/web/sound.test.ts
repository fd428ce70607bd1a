import { expect, test } from "vitest";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { barOf, themeOf } from "../../src/web/sound/themes.ts";
import { startClassic, turn } from "./moves.ts";
import { useSite } from "./site.ts";

const { signedIn } = useSite();

test("each land, bosses, flight and a pack's land have a tune of their own, in key and within the bar", () => {
  const ids = [...new Set([...rpgContent.lands.map(({ id }) => id), "boss", "flight", "a-land-from-a-pack"])];
  const pieces = ids.map((id) => {
    const theme = themeOf(id);
    const notes = Array.from({ length: 60 }, (_, bar) => barOf(theme, bar)).flat();
    for (const { voice, pitch, at } of notes) {
      expect(at).toBeLessThan(theme.beats);
      expect(pitch > 35 && pitch < 100).toBe(true);
      if (voice !== "drum") expect(theme.scale).toContain((pitch - theme.root + 120) % 12);
    }
    return JSON.stringify(notes);
  });
  expect(new Set(pieces).size).toBe(ids.length);
});

test("nothing sounds before the first input, and music and effects each follow their own volume", async () => {
  const { page, service } = await signedIn();
  await page.addInitScript(`window.heard = { devices: 0, music: 0, effects: 0 };
    window.AudioContext = class extends AudioContext { constructor() { super(); heard.devices++ } };
    for (const [kind, node] of [["music", OscillatorNode], ["effects", AudioBufferSourceNode]]) {
      const { start } = node.prototype;
      node.prototype.start = function (...times) { heard[kind]++; start.apply(this, times) };
    }`);
  await startClassic(page, "map=PNNNF");
  const heard = () => page.evaluate<Record<string, number>>("heard");
  for (const [musicVolume, effectsVolume, loud, silent] of [
    [50, 0, "music", "effects"],
    [0, 50, "effects", "music"],
  ] as const) {
    await service.saveSettings({ musicVolume, effectsVolume });
    await page.reload();
    await page.locator(".board").waitFor();
    await page.waitForTimeout(400);
    expect(await heard()).toEqual({ devices: 0, music: 0, effects: 0 });
    await turn(page, () => page.keyboard.press("d"));
    await expect.poll(async () => (await heard())[loud], { timeout: 20_000 }).toBeGreaterThan(0);
    expect((await heard())[silent]).toBe(0);
  }
});
