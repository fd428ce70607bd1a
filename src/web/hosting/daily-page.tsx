import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Dailies, Daily, GameKind } from "../../play/service/community/api.ts";
import type { Flight, OpenMap } from "../../play/service/shapes.ts";
import { dailyStatus } from "../../text/hosting/daily.ts";
import { nameOf } from "../../text/rpg/names.ts";
import { paceName } from "../../text/wings/records.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { ChallengeCard, openGame } from "./challenge-card.tsx";
import { Standings } from "./standings.tsx";
import { boardLink, dayName, ownPace } from "./subjects.ts";

interface DailyCardProps {
  game: GameKind;
  daily: Daily;
  about: string;
  start(): Promise<OpenMap | Flight>;
  /** Its picture. */
  children: ComponentChildren;
}

function DailyCard({ game, daily, about, start, children }: DailyCardProps): VNode {
  const { text, service, settings, report } = useApp();
  const subject = { type: "daily", game } as const;
  const board = useLoad(() => service.leaderboard({ subject, pace: ownPace(settings) }), [daily]);
  const step = daily.state === "playing" ? "resume" : daily.ranked ? "ranked" : "practice";
  return (
    <Panel class="daily">
      <header class="daily-scene" data-land={game === "rpg" ? "fen" : "peaks"}>
        <div class="daily-picture">{children}</div>
        <div>
          <h2>{text.say(`hosting.daily.title.${game}`)}</h2>
          <p>{about}</p>
        </div>
      </header>
      <p>{dailyStatus(text, daily)}</p>
      <Button kind={step === "practice" ? "plain" : "primary"} onClick={() => start().then(openGame, report)}>
        {text.say(`hosting.daily.start.${step}`)}
      </Button>
      <h3>{text.say("hosting.daily.leaders")}</h3>
      <Loaded load={board}>{(loaded) => <Standings board={loaded} most={3} />}</Loaded>
      <Button kind="quiet" href={boardLink(subject)}>
        {text.say("hosting.daily.whole-board")}
      </Button>
    </Panel>
  );
}

function Today({ dailies, onNewDay }: { dailies: Dailies; onNewDay(): void }): VNode {
  const { text, service, settings, profile, welcome } = useApp();
  const { day, endsAt, rpg, wings } = dailies;
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => (Date.now() > endsAt ? onNewDay() : setNow(Date.now())), 20_000);
    return () => clearInterval(timer);
  }, [endsAt]);
  const left = Math.max(1, Math.ceil((endsAt - now) / 60_000));
  const pace = ownPace(settings);
  const hero = { class: nameOf(text, "class", rpg.hero.class), level: rpg.hero.level };
  return (
    <>
      <Panel class="dateline">
        <h2>{dayName(text, day)}</h2>
        <p>{text.say("hosting.daily.next", { hours: Math.floor(left / 60), minutes: left % 60 })}</p>
        {profile?.guest && welcome.registration && (
          <Button href={link("account")}>{text.say("hosting.daily.join")}</Button>
        )}
      </Panel>
      <div class="columns">
        <DailyCard
          game="rpg"
          daily={rpg}
          about={text.say("hosting.daily.about.rpg", hero)}
          start={() => service.startDailyMap()}
        >
          <HeroFigure of={rpg.hero.class} />
        </DailyCard>
        <DailyCard
          game="wings"
          daily={wings}
          about={text.say("hosting.daily.about.wings", { pace: paceName(text, pace) })}
          start={() => service.startDailyFlight({ pace })}
        >
          <Icon name="gi:dove" />
        </DailyCard>
      </div>
    </>
  );
}

export function DailyPage(): VNode {
  const { text, service } = useApp();
  const load = useLoad(() => Promise.all([service.dailies(), service.challenges()]));
  return (
    <Page title={text.say("menu.daily")}>
      <Loaded load={load}>
        {([dailies, challenges]) => (
          <>
            {challenges.length > 0 && (
              <Panel title={text.say("hosting.challenge.from-host")}>
                <ul class="cards tiles">
                  {challenges
                    .toSorted((one, other) => Number(one.phase === "closed") - Number(other.phase === "closed"))
                    .map((challenge) => (
                      <ChallengeCard key={challenge.id} challenge={challenge} onDue={load.reload} />
                    ))}
                </ul>
              </Panel>
            )}
            <Today dailies={dailies} onNewDay={load.reload} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
