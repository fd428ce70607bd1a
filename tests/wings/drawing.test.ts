import { expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/play/service/settings.ts";
import { drawFlight } from "../../src/terminal/flight/draw.ts";
import { birdSprite, eagleSprite } from "../../src/terminal/flight/sprites.ts";
import { wallRows } from "../../src/terminal/flight/walls.ts";
import { Canvas } from "../../src/terminal/screen/canvas.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { TEMPERAMENTS } from "../../src/wings/content.ts";
import { english } from "../support/text.ts";
import { scene, wings } from "./scene.ts";

function screenOf(view, settings = DEFAULT_SETTINGS) {
  const canvas = new Canvas(80, 23);
  drawFlight({ text: english, settings }, canvas, canvas, view);
  return canvas.chars.join("");
}

it("joins walls, two columns to a tile, and outlines thick ones", () => {
  const { view } = scene("%%%%%%%%%\n%P..%...%\n%.%.%.%%%\n%.....%%%\n%%%%%%%%%");
  expect(wallRows(view.maze).map((row) => row.trimEnd())).toEqual([
    "┏━━━━━━━┳━━━━━━━┓",
    "┃       ┃       ┃",
    "┃   ╋   ╹   ┏━━━┫",
    "┃           ┃░░░┃",
    "┗━━━━━━━━━━━┻━━━┛",
  ]);
});

it.each(wingsContent.mazes.map(({ id }) => id))("shows all of %s at 80×24, with its figures and goals", (id) => {
  const view = wings.view(wings.create({ seed: "", maze: { type: "built-in", id } }));
  const screen = screenOf(view);
  expect(screen.split("·").length - 1).toBe(view.seedsLeft);
  expect(screen).toContain("points");
});

it.each([false, true])("tells every flier and its state apart without colour (ASCII: %s)", (ascii) => {
  const settings = { ...DEFAULT_SETTINGS, ascii, reducedMotion: true };
  const { view } = scene("%P.GGGGG%", { eagles: [...TEMPERAMENTS] });
  const powers = [null, { fading: false }, { fading: true }].map((power) => ({ ...view, power }) as any);
  const sprites = powers.flatMap((each) => [
    birdSprite(each, settings),
    ...view.eagles.map((eagle) => eagleSprite(each, { ...eagle, bonus: each.power !== null }, settings)),
  ]);
  expect(new Set(sprites.map(([shape, style]) => `${shape} ${style?.inverse}`)).size).toBe(18);
});

it("neither flaps nor blinks with reduced motion", () => {
  const flight = scene("%.Po__________G%", { tuning: { powerSeconds: 1, holdSeconds: 9 } });
  flight.step("east");
  flight.until(({ power }) => power?.fading);
  const screens = [0, 5, 10, 15, 20].map((tick) => ({ ...flight.view, tick }));
  const looks = (reducedMotion) =>
    new Set(screens.map((view) => screenOf(view, { ...DEFAULT_SETTINGS, reducedMotion }))).size;
  expect(looks(false)).toBeGreaterThan(1);
  expect(looks(true)).toBe(1);
});
