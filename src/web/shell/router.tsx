import type { ComponentType, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Gate } from "../home/gate.tsx";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { useApp } from "./app.ts";
import { hasContent } from "./languages.ts";
import { findPage, link, type PageEntry, type PageProps, useAddress } from "./routes.ts";
import { type Load, useLoad } from "./use-load.ts";

const fetched = new Map<PageEntry, ComponentType<PageProps>>();

/** A browser remembers that a module failed to load, so only a reload tries again. */
function Waiting({ load }: { load: Load<unknown> }): VNode {
  return (
    <main class="page-body">
      <Loaded load={{ ...load, reload: () => location.reload() }} />
    </main>
  );
}

function LazyPage({ entry, ...props }: PageProps & { entry: PageEntry }): VNode {
  const [crash] = useErrorBoundary();
  const load = useLoad(async () => fetched.set(entry, await entry.load()));
  const Shown = fetched.get(entry);
  if (Shown && !crash) return <Shown {...props} />;
  return <Waiting load={{ ...load, error: crash ?? load.error }} />;
}

function LoadingContent(): VNode {
  return <Waiting load={useLoad(useApp().loadContent)} />;
}

export function Router(): VNode {
  const { text, profile } = useApp();
  const { hash, visit } = useAddress();
  const found = findPage(hash);
  if (!hasContent(text) && found?.entry.path !== "") return <LoadingContent />;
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
  return profile || found.entry.open ? <LazyPage key={visit} {...found} /> : <Gate />;
}
