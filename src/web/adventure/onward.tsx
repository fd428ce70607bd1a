import type { VNode } from "preact";
import { sequelsOf } from "../../play/presenters/adventure/menus.ts";
import { tourStep } from "../../play/presenters/adventure/tour.ts";
import type { Sequel } from "../../play/presenters/runs/aftermath.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import type { RpgView } from "../../rpg/view.ts";
import { Aftermath } from "../runs/aftermath.tsx";
import { useApp } from "../shell/app.ts";
import { useKeys } from "../shell/keys.ts";
import { link, navigate } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { Share } from "../ui/share.tsx";
import type { Controls } from "./last-turn.ts";

/** The guided tour's next step, with what it shows. */
export function Guide({ view, controls }: { view: RpgView; controls: Controls }): VNode | null {
  const { text } = useApp();
  const step = tourStep(view);
  const next = useOnce(async () => step && controls.act(step.command, true));
  useKeys(step && "choice", (action) => action === "tour" && next());
  return (
    step && (
      <div class="guide">
        <p class="hint" aria-live="polite">
          <Icon name="gi:owl" />
          {text.say(step.caption)}
        </p>
        <Button kind="primary" onClick={next}>
          {text.say("menu.action.tour")}
          <KeyCap action="tour" />
        </Button>
      </div>
    )
  );
}

/** The page on which a friend plays the same seed. */
function challengeLink({ mode, purpose, seed, packId, rematch, view }: OpenMap): string | null {
  if (purpose === "tour" || mode === "run") return null;
  if (rematch) return link("rematch", { score: view.summary?.score, setup: JSON.stringify(rematch) });
  if (purpose === "daily") return link("daily");
  if (purpose !== "own" || seed === null) return null;
  const size = mode === "classic" ? `${view.map.width}x${view.map.height}` : null;
  const difficulty = view.journey?.difficulty;
  return link(mode, { seed, size, difficulty, class: view.hero.class, pack: packId });
}

/** Where to go from a summary. */
export function Onward({ map }: { map: OpenMap }): VNode {
  const { text, service, welcome } = useApp();
  const profile = useFreshProfile();

  const [sequel = null, ...others] = sequelsOf(text, service, map, { mode: "classic", size: map.rematch?.size });
  const challenge = challengeLink(map);
  // Once the hero has gone on, an old summary leads to where they are.
  const later = profile?.heroes.find(({ id }) => id === map.heroId)?.openMap;
  const goOn = useOnce(async (chosen: Sequel | null) => {
    const next = later && later.gameId !== map.gameId ? later : await chosen?.start();
    navigate(next ? link(`map/${next.gameId}`) : link("new-hero", { mode: "campaign" }), { replace: true });
  });
  const leadsOn = sequel !== null || map.purpose === "tour";
  useKeys(leadsOn ? "choice" : null, (action) => action === "choice1" && goOn(sequel));
  return (
    <>
      <Aftermath map={map} />
      {others.map(
        ({ about }) =>
          about && (
            <p key={about} class="tone-notable">
              {about}
            </p>
          ),
      )}
      <div class="row onward">
        {leadsOn && (
          <Button kind="primary" icon="gi:boot-prints" onClick={() => goOn(sequel)}>
            {sequel?.label ?? text.say("menu.campaign.begin")}
            <KeyCap action="choice1" />
          </Button>
        )}
        {others.map((other) => (
          <Button key={other.label} onClick={() => goOn(other)}>
            {other.label}
          </Button>
        ))}
        {challenge && <Share label={text.say("web.share.challenge")} href={challenge} />}
        {map.replayId && <Button href={link(`replay/${map.replayId}`)}>{text.say("web.summary.replay")}</Button>}
        {map.purpose === "daily" && <Button href={link("daily")}>{text.say("hosting.boards")}</Button>}
        {map.purpose === "challenge" && <Button href={link("daily")}>{text.say("hosting.challenge.back")}</Button>}
        {profile?.guest && welcome.registration && map.heroId && (
          <Button kind="quiet" href={link("account")}>
            {text.say("menu.account.keep")}
          </Button>
        )}
      </div>
    </>
  );
}
