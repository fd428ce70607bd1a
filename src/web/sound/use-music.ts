import { useEffect } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { firstInput } from "./first-input.ts";

/** Plays a theme for as long as the component is shown: "boss", "flight" or a land's id. */
export function useMusic(theme: string): void {
  const { sound, musicVolume } = useApp().settings;
  const volume = sound ? musicVolume : 0;
  useEffect(() => {
    if (volume === 0) return;
    let isWanted = true;
    const playing = firstInput
      .then(() => import("./music.ts"))
      .then(({ playMusic }) => (isWanted ? playMusic(theme, volume) : undefined))
      // A device with no audio plays on in silence.
      .catch(() => {});
    return () => {
      isWanted = false;
      playing.then((release) => release?.());
    };
  }, [theme, volume]);
}
