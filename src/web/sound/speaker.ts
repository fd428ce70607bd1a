import { ZZFX, ZZFXSound } from "zzfx";

export { ZZFX } from "zzfx";

// Making a sound's samples takes most of a frame. They have the volume in them.
const made = new Map<string, ZZFXSound>();

export function playEffect(parameters: readonly number[], volume: number): void {
  ZZFX.volume = volume;
  const key = `${volume} ${parameters}`;
  const sound = made.get(key) ?? new ZZFXSound([...parameters]);
  made.set(key, sound);
  sound.play();
}

/** A browser suspends the audio device for a phone call or a spell in the background, and leaves it so. */
export function wake(): void {
  if (ZZFX.audioContext.state !== "running" && !document.hidden) ZZFX.audioContext.resume().catch(() => {});
}

// Safari agrees only while it is handling an input.
for (const type of ["keydown", "click", "touchend", "visibilitychange"])
  addEventListener(type, wake, { capture: true });
