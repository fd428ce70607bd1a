import type { Settings } from "../../play/service/settings.ts";
import type { Temperament } from "../../wings/content.ts";
import type { EagleView, WingsView } from "../../wings/view.ts";
import type { Colour } from "../screen/theme.ts";
import type { Span } from "../widgets/lines.ts";

/** Every flier is three columns wide, which is the room between two walls. Each differs in shape, not only colour. */
const EAGLES: Record<Temperament, { body: string; letter: string; colour: Colour }> = {
  chaser: { body: "▼", letter: "C", colour: "red" },
  ambusher: { body: "◆", letter: "A", colour: "pink" },
  flanker: { body: "■", letter: "F", colour: "cyan" },
  shy: { body: "●", letter: "S", colour: "green" },
  diver: { body: "∀", letter: "D", colour: "violet" },
};

const PLUMAGE: Record<Settings["bird"], Colour> = {
  finch: "gold",
  robin: "brown",
  dove: "white",
  kingfisher: "teal",
  phoenix: "orange",
};

const FLAP_TICKS = 9;
const BLINK_TICKS = 12;

const isOnBeat = (tick: number, ticks: number, { reducedMotion }: Settings): boolean =>
  reducedMotion || Math.floor(tick / ticks) % 2 === 0;

export function eagleBadge(temperament: Temperament, { ascii }: Settings, wingsUp = true): Span {
  const { body, letter, colour } = EAGLES[temperament];
  const shape = ascii ? `<${letter}>` : wingsUp ? `◥${body}◤` : `◢${body}◣`;
  return [shape, { fg: colour, bold: true }];
}

export function eagleSprite({ tick, power }: WingsView, eagle: EagleView, settings: Settings): Span {
  const { body, letter, colour } = EAGLES[eagle.temperament];
  const small = settings.ascii ? letter.toLowerCase() : body;
  if (eagle.mode === "homing") return ["'", { fg: colour }];
  if (eagle.bonus && power?.fading && isOnBeat(tick, BLINK_TICKS, settings)) return [`!${small}!`, { fg: "white" }];
  if (eagle.bonus) return [`,${small},`, { fg: "blue" }];
  const isStill = eagle.mode === "nesting" || eagle.mode === "aiming";
  const [shape, style] = eagleBadge(eagle.temperament, settings, !isStill && isOnBeat(tick, 2 * FLAP_TICKS, settings));
  return [shape, { ...style, inverse: eagle.line.length > 0 }];
}

export function birdSprite({ tick, bird, power, status }: WingsView, settings: Settings): Span {
  if (status === "lost") return ["x@x", { fg: "white", bg: "deepRed", bold: true }];
  const shape = bird.moving && !isOnBeat(tick, FLAP_TICKS, settings) ? "-@-" : "\\@/";
  if (!power) return [shape, { fg: PLUMAGE[settings.bird], bold: true }];
  return [power.fading ? "!@!" : shape, { fg: power.fading ? "orange" : "gold", bold: true, inverse: true }];
}

export const featherSprite = ({ ascii }: Settings): Span => [ascii ? "o" : "◉", { fg: "gold", bold: true }];

export const GHOST_SPRITE: Span = ["(o)", { fg: "muted" }];
