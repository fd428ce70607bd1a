import type { VNode } from "preact";
import { loadEdition, NEWEST_EDITION } from "../../editions/editions.ts";
import type { Hero } from "../../play/service/shapes.ts";
import { actsOf, isEndless, storyLands } from "../../rpg/lands.ts";
import type { CampaignProgress } from "../../rpg/setup.ts";
import { nameOf } from "../../text/rpg/names.ts";
import { landTheme } from "../art/lands.ts";
import { Landscape } from "../art/landscape.tsx";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { WithWords } from "../shell/with-words.tsx";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";

/** The acts side by side, with a stone for each map. `progress` is null for a campaign not yet begun. */
export function CampaignTrack({ progress }: { progress: CampaignProgress | null }): VNode {
  const { text } = useApp();
  const reached = progress?.map ?? 0;
  const acts = actsOf(text.rpg);
  let maps = 0;
  return (
    <ol class="track">
      {[...storyLands(text.rpg, progress ?? {}), ...text.rpg.lands.filter(isEndless)].map(
        ({ id, boss, stages }, act) => {
          const first = maps + 1;
          maps += stages.length;
          // The endless land has no boss of its own, and stays a secret until the story is over.
          if (!boss && reached < first) return null;
          const isUndecided = !progress?.lands?.[act] && reached <= first;
          const names = (isUndecided && acts[act]) || [{ id }];
          const shown = boss ? stages.map((_, index) => first + index) : [reached];
          return (
            <li key={id} {...landTheme(text, id)} class={reached < first ? "track-ahead" : undefined}>
              <Landscape land={id} />
              <b>{names.map((land) => nameOf(text, "land", land.id)).join(" /\n")}</b>
              <span class="track-stones" aria-hidden="true">
                {shown.map((map) => (
                  <span key={map} class={map === reached ? "stone-here" : map < reached ? "stone-done" : undefined}>
                    {map < reached ? <Icon name="gi:check-mark" /> : text.number(map)}
                  </span>
                ))}
              </span>
            </li>
          );
        },
      )}
    </ol>
  );
}

/** A hero's campaign, with the lands of the edition that it goes on in. */
export function HeroTrack({ hero: { campaign, campaignEdition } }: { hero: Hero }): VNode {
  const load = useLoad(() => loadEdition(campaignEdition ?? NEWEST_EDITION), [campaignEdition]);
  return (
    <Loaded load={load}>
      {({ words, rpg }) => (
        <WithWords words={words} content={rpg}>
          <CampaignTrack progress={campaign} />
        </WithWords>
      )}
    </Loaded>
  );
}
