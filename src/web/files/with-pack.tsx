import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { WithWords } from "../shell/with-words.tsx";

/** Within it, `text` knows the classes and lands of the pack that an address names. One that is missing adds none. */
export function WithPack({ query, children }: { query: URLSearchParams; children: ComponentChildren }): VNode | null {
  const { service } = useApp();
  const packId = query.get("pack");
  const { value, error } = useLoad(async () => (packId ? service.packContent({ packId }) : null), [packId]);
  if (packId && !value && !error) return null;
  return (
    <WithWords words={value?.words ?? null} content={value?.content}>
      {children}
    </WithWords>
  );
}
