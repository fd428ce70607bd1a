import type { VNode } from "preact";
import { Refused } from "../../play/service/refused.ts";
import { classIds } from "../../rpg/classes.ts";
import type { RpgSetup } from "../../rpg/setup.ts";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { Form } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Vignette } from "./vignette.tsx";
import "./heroes.css";

/** Only read here: `startRematch` checks every part of it. */
function setupIn(query: URLSearchParams): RpgSetup | null {
  try {
    return JSON.parse(query.get("setup") ?? "");
  } catch {
    return null;
  }
}

/** Where a friend's challenge leads: their very map, with a loan of their hero. */
export function RematchPage({ query }: PageProps): VNode {
  const { text, service } = useApp();
  const setup = setupIn(query);
  const score = Number(query.get("score") ?? Number.NaN);
  async function accept(): Promise<void> {
    if (!setup) throw new Refused("invalid", "web.rematch.broken");
    navigate(link(`map/${(await service.startRematch({ setup })).gameId}`), { replace: true });
  }
  return (
    <Page title={text.say("web.rematch.title")} narrow>
      <Panel>
        <Vignette of={classIds(text.rpg).find((id) => id === setup?.hero?.class) ?? "warrior"} />
        <Form submit={text.say("web.chapter.onward")} onSubmit={accept}>
          <p>{text.say("web.rematch.about")}</p>
          {Number.isSafeInteger(score) && <p class="tone-notable">{text.say("web.rematch.score", { score })}</p>}
        </Form>
      </Panel>
    </Page>
  );
}
