import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../shell/app.ts";
import type { Load } from "../shell/use-load.ts";
import { Icon } from "./icon.tsx";
import { Trouble } from "./trouble.tsx";

/** Shows a spinner while loading, the error on failure, and then `children(value)`. */
export function Loaded<T>({ load, children }: { load: Load<T>; children?(value: T): ComponentChildren }): VNode {
  const { text } = useApp();
  if (load.error) return <Trouble text={text} error={load.error} retry={load.reload} />;
  if (load.value !== undefined) return <>{children?.(load.value)}</>;
  return (
    <p class="loading" aria-busy="true">
      <Icon name="gi:feather" />
      <span class="unseen">{text.say("web.loading")}</span>
    </p>
  );
}
