import type { Settings } from "../../../play/service/settings.ts";

/** Each is brighter than any eagle, and unlike them has wings of a second colour. */
export const BIRD_COLOURS: Record<Settings["bird"], { body: string; wing: string }> = {
  finch: { body: "#ffc93c", wing: "#3f9bf0" },
  robin: { body: "#ff9a5c", wing: "#8a6a4f" },
  dove: { body: "#ffffff", wing: "#9fb0c8" },
  kingfisher: { body: "#ffb057", wing: "#12a9b8" },
  phoenix: { body: "#ffe55c", wing: "#f0452d" },
};
