import { hasHadInput } from "./first-input.ts";

// Volume, randomness, frequency, attack, sustain, release, shape, curve, slide, its change, jump, its time, repeat, noise.
const EFFECTS = {
  step: [0.25, 0.2, 140, 0, 0.01, 0.04, 1, 1, -6, 0, 0, 0, 0, 1],
  refuse: [0.4, 0, 110, 0, 0.04, 0.08, 2, 1, -2],
  coin: [0.5, 0.02, 1100, 0, 0.04, 0.18, 1, 1.6, 0, 0, 550, 0.06],
  blow: [0.9, 0.1, 190, 0, 0.02, 0.14, 4, 1.6, -6, 0, 0, 0, 0, 1.4],
  hurt: [0.9, 0.1, 95, 0, 0.04, 0.2, 3, 2, -3, 0, 0, 0, 0, 1],
  block: [0.5, 0.05, 620, 0, 0.01, 0.16, 2, 3, 0, 0, -140, 0.02],
  fire: [0.8, 0.1, 120, 0.04, 0.15, 0.35, 4, 1, 2, 0, 0, 0, 0, 2],
  ice: [0.5, 0.05, 1500, 0, 0.1, 0.35, 0, 2, 0, 0, 320, 0.05, 0.07],
  earth: [1, 0.1, 55, 0.02, 0.15, 0.35, 4, 2, -1, 0, 0, 0, 0, 0.8],
  drink: [0.5, 0.05, 280, 0.02, 0.18, 0.1, 0, 1, 14, 0, 0, 0, 0.07],
  danger: [0.6, 0, 147, 0.02, 0.25, 0.25, 2, 1, 0, 0, 9, 0.12],
  find: [0.5, 0, 660, 0.01, 0.14, 0.3, 0, 1.5, 0, 0, 220, 0.07, 0.09],
  win: [0.6, 0, 392, 0.02, 0.35, 0.45, 1, 1, 0, 0, 131, 0.1, 0.12],
  lose: [0.7, 0, 294, 0.03, 0.45, 0.6, 1, 1, 0, 0, -49, 0.16, 0.2],
} as const;

export type Sound = keyof typeof EFFECTS | readonly number[];

/** ZzFX's own master volume, which stands for 100%. */
const FULL_VOLUME = 0.3;

/** `volume` is in percent. ZzFX opens the audio device as it loads, so it is fetched only after the first input. */
export function playSound(sound: Sound, volume: number): void {
  if (!hasHadInput() || volume === 0) return;
  import("./speaker.ts")
    .then(({ wake, playEffect }) => {
      wake();
      playEffect(typeof sound === "string" ? EFFECTS[sound] : sound, (FULL_VOLUME * volume) / 100);
    })
    // A device with no audio plays on in silence.
    .catch(() => {});
}
