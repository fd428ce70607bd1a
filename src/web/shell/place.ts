import type { Place } from "./app.ts";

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
  const { remoteService } = await import("../../play/client/remote.ts");
  const remote = remoteService(document.baseURI);
  return { service: remote.service, remote };
}
