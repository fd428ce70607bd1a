import { useEffect } from "preact/hooks";
import type { Profile } from "../../play/service/shapes.ts";
import { useApp } from "./app.ts";

/** The profile, read again as the page opens: a map, another window or the terminal may have moved it on. */
export function useFreshProfile(): Profile | null {
  const { profile, refresh, report } = useApp();
  useEffect(() => void refresh().catch(report), []);
  return profile;
}
