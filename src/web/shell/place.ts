import type { App } from "./app.ts";

/** Where the game is played: on the server that sent this page, or in this browser. */
export type Place = Pick<App, "play" | "remote">;

/** A static host hands out the build's own place.json, and the game's server answers in its stead. */
async function isServed(): Promise<boolean> {
  // Only the offline app has a service worker, and it does not wait long for a network that it can do without.
  const installed = Boolean(navigator.serviceWorker?.controller);
  try {
    const answer = await fetch("place.json", {
      cache: "no-store",
      signal: installed ? AbortSignal.timeout(2000) : null,
    });
    return (await answer.json()).server === true;
  } catch (error) {
    if (installed) return false;
    throw error;
  }
}

export async function findPlace(): Promise<Place> {
  if (!(await isServed())) return (await import("./offline.ts")).offlinePlace();
  const { remotePlay } = await import("../../play/remote/remote.ts");
  const remote = remotePlay(document.baseURI);
  return { play: remote.play, remote };
}
