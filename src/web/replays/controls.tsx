import type { VNode } from "preact";
import type { Action } from "../../play/presenters/keymap.ts";
import { type ReplayPlayer, SPEEDS } from "../../replay/player.ts";
import { useApp } from "../shell/app.ts";
import { useKeys } from "../shell/keys.ts";
import { Button } from "../ui/button.tsx";
import type { Playback } from "./use-player.ts";

const KEYS: Partial<Record<Action, (player: ReplayPlayer) => void>> = {
  pause: (player) => player.toggle(),
  west: (player) => player.stepBy(-1),
  east: (player) => player.stepBy(1),
  north: (player) => player.changeSpeed(1),
  south: (player) => player.changeSpeed(-1),
  retry: (player) => player.seek(0),
};

const SIGNS = {
  play: "M7 4v16l13-8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M5 5h3v14H5zM19 5v14L9 12z",
  on: "M16 5h3v14h-3zM5 5v14l10-7z",
} as const;

function Control({ sign, onClick }: { sign: keyof typeof SIGNS; onClick(): void }): VNode {
  const { text } = useApp();
  return (
    <Button kind="round" label={text.say(`bots.player.${sign}`)} onClick={onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[sign]} />
      </svg>
    </Button>
  );
}

export function Controls({ player, act }: Playback): VNode {
  const { text } = useApp();
  useKeys("flight", (action) => {
    const change = KEYS[action];
    return change ? act(change) : false;
  });
  const position =
    player.kind === "wings"
      ? text.say("bots.player.time", { elapsed: player.elapsed / 1000, duration: player.duration / 1000 })
      : text.say("bots.player.position", { step: player.step, steps: player.steps });
  return (
    <div class="panel replay-controls">
      <div class="replay-buttons">
        <Control sign="back" onClick={() => act(() => player.stepBy(-1))} />
        <Control sign={player.playing ? "pause" : "play"} onClick={() => act(() => player.toggle())} />
        <Control sign="on" onClick={() => act(() => player.stepBy(1))} />
      </div>
      <div class="replay-seek">
        <input
          type="range"
          min={0}
          max={player.last}
          value={player.position}
          aria-label={text.say("bots.player.seek")}
          aria-valuetext={position}
          onKeyDown={({ key }) => key === " " && act(() => player.toggle())}
          onInput={({ currentTarget }) => act(() => player.seek(currentTarget.valueAsNumber))}
        />
        <small>{position}</small>
      </div>
      <select
        aria-label={text.say("bots.player.speed")}
        value={player.speed}
        onChange={({ currentTarget }) => act(() => player.setSpeed(Number(currentTarget.value)))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {text.say("bots.player.times", { speed })}
          </option>
        ))}
      </select>
    </div>
  );
}
