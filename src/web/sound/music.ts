import { wake, ZZFX } from "./speaker.ts";
import { barOf, type Note, type Theme, themeOf, type Voice } from "./themes.ts";

/** Each voice's wave, loudness, seconds to swell, and whether it dies away at once, as a plucked string does. */
const VOICES: Record<Voice, { wave: OscillatorType; level: number; attack: number; plucked?: true }> = {
  flute: { wave: "sine", level: 0.3, attack: 0.07 },
  harp: { wave: "triangle", level: 0.22, attack: 0.006, plucked: true },
  bell: { wave: "sine", level: 0.4, attack: 0.004, plucked: true },
  horn: { wave: "sawtooth", level: 0.09, attack: 0.09 },
  pad: { wave: "triangle", level: 0.06, attack: 0.6 },
  bass: { wave: "sine", level: 0.26, attack: 0.04 },
  drum: { wave: "sine", level: 0.7, attack: 0.004, plucked: true },
};

/** The gain at 100%, which leaves the music under the effects. */
const FULL_VOLUME = 0.22;
const RELEASE_S = 0.5;
const FADE_S = 0.4;
const LOOK_AHEAD_S = 0.6;
const TICK_MS = 200;
/** A theme outlasts its page by this long, so that the next page can carry it on. */
const GRACE_MS = 600;

const context = ZZFX.audioContext;

function sound({ voice, pitch, at, length }: Note, barStart: number, beat: number, out: AudioNode): void {
  const { wave, level, attack, plucked } = VOICES[voice];
  const frequency = 440 * 2 ** ((pitch - 69) / 12);
  const start = barStart + at * beat;
  const end = start + length * beat;
  const oscillator = new OscillatorNode(context, { type: wave, frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + attack);
  envelope.gain.setTargetAtTime(
    0,
    plucked ? start + attack : end - 0.05,
    plucked ? (length * beat) / 3 : RELEASE_S / 5,
  );
  if (voice === "drum") oscillator.frequency.setTargetAtTime(frequency / 3, start, 0.05);
  oscillator.connect(envelope).connect(out);
  oscillator.start(start);
  oscillator.stop(end + RELEASE_S);
}

interface Playing {
  id: string;
  volume: GainNode;
  stop(): void;
}

function start(id: string, theme: Theme): Playing {
  const beat = 60 / theme.tempo;
  const volume = new GainNode(context, { gain: 0 });
  // A soft top, and an echo a beat and a half later.
  const tone = new BiquadFilterNode(context, { frequency: 1900 });
  const echo = new DelayNode(context, { delayTime: beat * 1.5, maxDelayTime: 3 });
  const decay = new GainNode(context, { gain: 0.24 });
  tone.connect(echo).connect(decay).connect(tone).connect(volume).connect(context.destination);
  let [bar, due] = [0, 0];
  const timer = setInterval(() => {
    if (document.hidden || due > context.currentTime + LOOK_AHEAD_S) return;
    due = Math.max(due, context.currentTime + 0.05);
    for (const note of barOf(theme, bar++)) sound(note, due, beat, tone);
    due += theme.beats * beat;
  }, TICK_MS);
  function stop(): void {
    clearInterval(timer);
    volume.gain.setTargetAtTime(0, context.currentTime, FADE_S / 2);
    setTimeout(() => [volume, decay].map((node) => node.disconnect()), FADE_S * 4000);
  }
  return { id, volume, stop };
}

let playing: Playing | null = null;
let listeners = 0;

/** Fades to a theme, at a volume in percent. Gives the function that lets it go. */
export function playMusic(id: string, volume: number): () => void {
  wake();
  if (playing?.id !== id) {
    playing?.stop();
    playing = start(id, themeOf(id));
  }
  playing.volume.gain.setTargetAtTime((FULL_VOLUME * volume) / 100, context.currentTime, FADE_S);
  listeners++;
  return () =>
    void setTimeout(() => {
      if (--listeners > 0) return;
      playing?.stop();
      playing = null;
    }, GRACE_MS);
}
