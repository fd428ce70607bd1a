import type { ComponentType, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Gate } from "../home/gate.tsx";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { useApp } from "./app.ts";
import { findPage, link, type PageEntry, type PageProps, useHash } from "./routes.ts";
import { useLoad } from "./use-load.ts";

const fetched = new Map<PageEntry, ComponentType<PageProps>>();

function LazyPage({ entry, ...props }: PageProps & { entry: PageEntry }): VNode {
  const { text } = useApp();
  const [crash] = useErrorBoundary();
  const load = useLoad(async () => fetched.set(entry, await entry.load()));
  const Shown = fetched.get(entry);
  if (Shown && !crash) return <Shown {...props} />;
  // A browser remembers that a module failed to load, so only a reload tries again.
  const error: unknown = crash ?? load.error;
  return (
    <main class="page-body">
      {error ? <Trouble text={text} error={error} retry={() => location.reload()} /> : <Loaded load={load} />}
    </main>
  );
}

export function Router(): VNode {
  const { text, profile } = useApp();
  const hash = useHash();
  const found = findPage(hash);
  if (!found) {
    return (
      <Page title={text.say("web.lost.title")} narrow>
        <Panel class="lost">
          <p>{text.say("web.lost.about")}</p>
          <Button kind="primary" href={link("")}>
            {text.say("web.to-title")}
          </Button>
        </Panel>
      </Page>
    );
  }
  return profile || found.entry.open ? <LazyPage key={hash} {...found} /> : <Gate />;
}
