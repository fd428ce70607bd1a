import { hashText } from "../../kernel/hash.ts";
import { pick, scatter } from "../art/lands.ts";

export type Voice = "flute" | "harp" | "bell" | "horn" | "pad" | "bass" | "drum";

export interface Theme {
  /** The MIDI number of the key note. */
  root: number;
  /** Seven steps, in semitones above the root. */
  scale: readonly number[];
  /** Beats a minute, and beats a bar. */
  tempo: number;
  beats: number;
  /** The step of the scale on which each of four bars builds its chord. */
  chords: readonly number[];
  lead: Voice;
  /** What goes on under the tune, beside the chords. */
  pulse?: "harp" | "drum";
  seed: number;
}

/** `at` and `length` are in beats, from the start of the bar. */
export interface Note {
  voice: Voice;
  pitch: number;
  at: number;
  length: number;
}

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];
const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10];
const MINOR = [0, 2, 3, 5, 7, 8, 10];
const HARMONIC_MINOR = [0, 2, 3, 5, 7, 8, 11];

// biome-ignore format: a table reads best with a row on each line.
const THEMES: Record<string, Omit<Theme, "seed">> = {
  meadow: { root: 60, scale: MAJOR, tempo: 84, beats: 3, chords: [0, 5, 3, 4], lead: "flute", pulse: "harp" },
  fen: { root: 62, scale: DORIAN, tempo: 66, beats: 4, chords: [0, 3, 0, 6], lead: "flute" },
  orchard: { root: 55, scale: MIXOLYDIAN, tempo: 96, beats: 3, chords: [0, 6, 3, 0], lead: "flute", pulse: "harp" },
  forge: { root: 52, scale: PHRYGIAN, tempo: 76, beats: 4, chords: [0, 1, 0, 6], lead: "horn", pulse: "drum" },
  seabed: { root: 57, scale: MINOR, tempo: 60, beats: 3, chords: [0, 5, 2, 6], lead: "harp", pulse: "harp" },
  peaks: { root: 65, scale: LYDIAN, tempo: 62, beats: 4, chords: [0, 1, 5, 4], lead: "bell" },
  loft: { root: 63, scale: MAJOR, tempo: 78, beats: 3, chords: [3, 0, 1, 4], lead: "bell", pulse: "harp" },
  abyss: { root: 54, scale: HARMONIC_MINOR, tempo: 52, beats: 4, chords: [0, 5, 3, 0], lead: "bell" },
  boss: { root: 50, scale: HARMONIC_MINOR, tempo: 126, beats: 4, chords: [0, 5, 3, 4], lead: "horn", pulse: "drum" },
  flight: { root: 62, scale: LYDIAN, tempo: 124, beats: 3, chords: [0, 1, 4, 0], lead: "flute", pulse: "harp" },
};

/** A land with no row, such as a pack's, gets a theme from its id. */
export function themeOf(id: string): Theme {
  const seed = hashText(id, 0) >>> 20;
  const written = Object.hasOwn(THEMES, id) && THEMES[id];
  if (written) return { ...written, seed };
  const like = pick(Object.values(THEMES).slice(0, -2), seed, 1);
  return { ...like, seed, root: 53 + (seed % 11), lead: pick(["flute", "harp", "bell", "horn"], seed, 2) };
}

/** Lengths of the tune's notes through a bar of four. A bar of three drops what does not fit. */
const RHYTHMS = [
  [1, 1, 2],
  [1.5, 0.5, 1, 1],
  [1, 0.5, 0.5, 2],
  [2, 1, 1],
  [0.5, 0.5, 1, 2],
];
/** Which tune each four bars take: one comes back, one answers it, and then the lead rests. */
const FORM = ["home", "home", "away", "home", "rest"] as const;
/** The chord's own steps, as a harp runs up and down them. */
const ARPEGGIO = [0, 2, 4, 7, 4, 2];

function tune(theme: Theme, bar: number, chord: number): { step: number; at: number; length: number }[] {
  const phrase = Math.floor(bar / 4);
  const part = FORM[phrase % FORM.length];
  if (part === "rest") return [];
  // The tune is the land's own. Its answer is new each time round.
  const place = theme.seed * 64 + (bar % 4) + (part === "away" ? 4 * phrase : 0);
  const isLast = bar % 4 === 3;
  let [at, step] = [0, chord + pick([0, 2, 4], place, 3)];
  if (step > 7) step -= 7;
  const notes = [];
  for (const [index, length] of (isLast ? [theme.beats] : pick(RHYTHMS, place, 4)).entries()) {
    if (at < theme.beats) notes.push({ step, at, length: Math.min(length, theme.beats - at) });
    at += length;
    step += (scatter(place, 5 + index) < step / 8 ? -1 : 1) * pick([1, 1, 2], place, 9 + index);
  }
  return notes;
}

/** The notes of one bar. They depend on nothing but the theme and the bar's number. */
export function barOf(theme: Theme, bar: number): Note[] {
  const { root, scale, beats, chords, lead, pulse } = theme;
  const chord = chords[bar % chords.length] ?? 0;
  const pitchOf = (step: number): number => root + 12 * Math.floor(step / 7) + (scale.at(step % 7) ?? 0);
  const halves = Array.from({ length: beats * 2 }, (_, half) => half);
  const notes: Note[] = [
    { voice: "bass", pitch: pitchOf(chord) - (pitchOf(chord) > 62 ? 24 : 12), at: 0, length: beats },
    ...[0, 2, 4].map((step): Note => ({ voice: "pad", pitch: pitchOf((chord + step) % 7), at: 0, length: beats })),
    ...tune(theme, bar, chord).map(({ step, ...time }) => ({ voice: lead, pitch: pitchOf(step) + 12, ...time })),
  ];
  for (const half of halves) {
    const at = half / 2;
    if (pulse === "harp")
      notes.push({ voice: pulse, pitch: pitchOf(chord + (ARPEGGIO[half % 6] ?? 0)) - 12, at, length: 1 });
    if (pulse === "drum" && half % 3 === 0) notes.push({ voice: pulse, pitch: root - 7, at, length: 0.4 });
  }
  return notes;
}
