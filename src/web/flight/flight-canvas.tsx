import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WingsView } from "../../wings/view.ts";
import { useApp } from "../shell/app.ts";
import type { Shot } from "./art/poses.ts";
import { Scene } from "./art/scene.ts";
import "./flight.css";

/** For how long it goes on painting once nothing changes, so that turns and floating points can finish. */
const SETTLE_MS = 1000;

interface FlightCanvasProps {
  /** Called on each frame of the screen. */
  shoot(now: number, scene: Scene): Shot;
  label: string;
  /** The maze's width over its height. */
  shape: number;
  /** Laid over the maze. */
  children?: ComponentChildren;
}

/** The canvas of a flight, which fills the room that it is given. */
export function FlightCanvas({ shoot, label, shape, children }: FlightCanvasProps): VNode {
  const { settings } = useApp();
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [crash, setCrash] = useState<unknown>(null);
  const latest = useRef({ shoot, settings });
  latest.current = { shoot, settings };

  useLayoutEffect(() => {
    if (!box.current || !canvas.current) return;
    const scene = new Scene(canvas.current);
    let room = { width: 0, height: 0 };
    let shown: unknown[] = [];
    let changed = 0;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) room = entry.contentRect;
    });
    function frame(now: number): void {
      try {
        const { shoot, settings } = latest.current;
        const shot = shoot(now, scene);
        const showing = [shot.view, shot.blend, shot.scatter, shot.marks, shot.ghost, room, settings];
        if (showing.some((part, at) => part !== shown[at])) changed = now;
        shown = showing;
        if (now - changed <= SETTLE_MS && room.width >= 1 && room.height >= 1) scene.paint(shot, room, settings, now);
        request = requestAnimationFrame(frame);
      } catch (error) {
        // Thrown again while rendering, where the page can catch it.
        setCrash(error);
      }
    }
    let request = requestAnimationFrame(frame);
    observer.observe(box.current);
    return () => {
      cancelAnimationFrame(request);
      observer.disconnect();
    };
  }, []);

  if (crash) throw crash;
  return (
    <div class="sky" ref={box} style={{ "--shape": String(shape) }}>
      <canvas ref={canvas} role="img" aria-label={label} />
      {children}
    </div>
  );
}

export const shapeOf = ({ maze }: WingsView): number => maze.width / maze.height;
