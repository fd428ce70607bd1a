import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Challenge } from "../../play/service/community/api.ts";
import type { Flight, OpenMap } from "../../play/service/shapes.ts";
import { challengeTiming } from "../../text/hosting/challenges.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { link, navigate } from "../shell/routes.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { boardLink, challengeKind, ownPace } from "./subjects.ts";
import { useServerTime } from "./use-polled.ts";
import "./hosting.css";

export const openGame = (game: OpenMap | Flight): void =>
  navigate(link(`${"view" in game ? "map" : "flight"}/${game.gameId}`));

/** When it opens or closes, counting down. `onDue` is called as that time comes. */
export function Timing({ challenge, onDue }: { challenge: Challenge; onDue?(): void }): VNode {
  const now = useServerTime(challenge.now);
  const { phase, opensAt, closesAt } = challenge;
  const isDue = phase !== "closed" && now >= ((phase === "waiting" ? opensAt : closesAt) ?? Infinity);
  useEffect(() => {
    if (isDue) onDue?.();
  }, [isDue]);
  return (
    <span class="timing" data-phase={phase}>
      <Icon name={phase === "closed" ? "gi:padlock" : "gi:stopwatch"} />{" "}
      {challengeTiming(useApp().text, challenge, now)}
    </span>
  );
}

export const ChallengePicture = ({ challenge: { game } }: { challenge: Challenge }): VNode => (
  <div class="tile-picture">{game.kind === "rpg" ? <HeroFigure of={game.class} /> : <Icon name="gi:dove" />}</div>
);

/** A challenge as a player sees it. */
export function ChallengeCard({ challenge, onDue }: { challenge: Challenge; onDue(): void }): VNode {
  const { text, service, settings, profile } = useApp();
  const { id: challengeId, title, game, playing, best, phase, ranked, attempts, used } = challenge;
  const start = useOnce(async () =>
    openGame(
      await (game.kind === "rpg"
        ? service.startChallengeMap({ challengeId })
        : service.startChallengeFlight({ challengeId, pace: ownPace(settings) })),
    ),
  );
  const isUsedUp = phase === "open" && attempts !== null && used >= attempts;
  const isBarred = !playing && !profile?.host && (phase === "waiting" || isUsedUp);
  return (
    <li class="tile">
      <ChallengePicture challenge={challenge} />
      <div class="tile-words">
        <h3>{title}</h3>
        <p>{challengeKind(text, challenge)}</p>
        <Timing challenge={challenge} onDue={onDue} />
        <small>
          {best === null ? text.say("hosting.challenge.untried") : text.say("hosting.challenge.best", { score: best })}
        </small>
        {attempts !== null && !profile?.guest && (
          <p class="muted">{text.say("desk.challenge.attempts-used", { used, attempts })}</p>
        )}
      </div>
      {profile?.guest && (
        <p class="notice">
          {text.say("desk.challenge.guest")}{" "}
          <a href={link("sign-in", { next: link(`challenge/${challengeId}`) })}>{text.say("menu.account.sign-in")}</a>
        </p>
      )}
      <div class="row">
        <Button kind={ranked ? "primary" : "plain"} onClick={() => start()} disabled={isBarred}>
          {text.say(
            playing ? "hosting.daily.start.resume" : ranked || isBarred ? "menu.play" : "hosting.daily.start.practice",
          )}
        </Button>
        <Button href={boardLink({ type: "challenge", id: challengeId })}>{text.say("hosting.board")}</Button>
      </div>
    </li>
  );
}
