import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../../play/service/refused.ts";
import type { Settings } from "../../play/service/settings.ts";
import { playSound } from "../sound/effects.ts";
import { onMoreOutlines } from "../ui/outlines.ts";
import { useToasts } from "../ui/toasts.tsx";
import { type App, AppContext } from "./app.ts";
import { explain } from "./explain.ts";
import { hasContent, languageFor } from "./languages.ts";
import { Router } from "./router.tsx";
import { keepEarlySettings, readPlayer, type Start } from "./start.ts";
import { useMedia } from "./use-media.ts";

/** Things that listen on every page, such as a drop zone: any `overlay.tsx` of a folder, as `export function Overlay`. */
const OVERLAYS = Object.entries(
  import.meta.glob<() => VNode | null>("../*/overlay.tsx", { eager: true, import: "Overlay" }),
);

export function Root({ start: { place, player: first } }: { start: Start }): VNode {
  const { service, remote } = place;
  const [player, setPlayer] = useState(first);
  const [connected, setConnected] = useState(true);
  const changes = useRef(0);
  const { toast, toasts } = useToasts();
  const prefersReducedMotion = useMedia("(prefers-reduced-motion: reduce)");
  const { text, profile } = player;
  const settings = { ...player.settings, reducedMotion: player.settings.reducedMotion || prefersReducedMotion };

  useEffect(() => remote?.onConnection((state) => setConnected(state === "online")), [remote]);
  useLayoutEffect(() => onMoreOutlines(() => setPlayer((now) => ({ ...now }))), []);
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.lang = text.lang;
    page.dataset.palette = settings.palette;
    page.dataset.motion = settings.reducedMotion ? "reduced" : "full";
  });

  async function refresh(): Promise<void> {
    const asked = changes.current;
    const read = await readPlayer(service, hasContent(text) || undefined);
    // A setting that was changed meanwhile is newer than what was read.
    const settingsChanged = asked !== changes.current;
    setPlayer((now) => (settingsChanged ? { ...read, settings: now.settings, text: now.text } : read));
  }

  async function loadContent(): Promise<void> {
    if (hasContent(text)) return;
    const whole = await languageFor(text.lang, true);
    setPlayer((now) => ({ ...now, text: whole }));
  }

  function report(error: unknown): void {
    toast(explain(text, error));
    if (error instanceof Refused && error.kind === "signed-out") refresh().catch(() => {});
  }

  async function saveSettings(change: Partial<Settings>): Promise<void> {
    const before = player;
    changes.current++;
    setPlayer((now) => ({ ...now, settings: { ...now.settings, ...change } }));
    try {
      const newText = change.lang === undefined ? null : await languageFor(change.lang, hasContent(text));
      if (profile) await service.saveSettings(change);
      // The language is the device's too, so that the sign-in page can be read.
      keepEarlySettings(profile ? (newText ? { lang: change.lang } : {}) : change);
      if (newText) setPlayer((now) => ({ ...now, text: newText }));
    } catch (error) {
      setPlayer(before);
      report(error);
    }
  }

  const app: App = {
    ...player,
    settings,
    service,
    remote,
    refresh,
    loadContent,
    saveSettings,
    toast,
    report,
    sound: (sound) => settings.sound && playSound(sound, settings.effectsVolume),
  };

  return (
    <AppContext.Provider value={app}>
      <Router />
      {OVERLAYS.map(([path, Overlay]) => (
        <Overlay key={path} />
      ))}
      <div class="toasts" role="status">
        {!connected && <p class="toast toast-lasting">{text.say("hosting.connection.retrying")}</p>}
        {toasts}
      </div>
    </AppContext.Provider>
  );
}
