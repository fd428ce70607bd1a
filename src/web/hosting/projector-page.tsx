import type { VNode } from "preact";
import type { BoardSubject } from "../../play/service/api.ts";
import { gameLength } from "../../text/hosting/boards.ts";
import type { Text } from "../../text/text.ts";
import { mazeName, paceName } from "../../text/wings/records.ts";
import { useApp } from "../shell/app.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { QrCode, typedAddress, useClassAddress } from "./address.tsx";
import { backTo, boardWithEntries, paceIn } from "./board-address.ts";
import { Timing } from "./challenge-card.tsx";
import { StandingName } from "./standings.tsx";
import { subjectIn } from "./subjects.ts";
import { usePolled } from "./use-polled.ts";
import "./projector.css";

/** Fewer than a class, so that nobody is shown coming last. */
const SHOWN = 10;

function titleOf(text: Text, subject: BoardSubject): string {
  if (subject.type === "maze") return mazeName(text, subject.id);
  return text.say(subject.type === "daily" ? `hosting.daily.title.${subject.game}` : "hosting.board");
}

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

/** A board that keeps itself up to date, in letters that the back row can read. */
export function ProjectorPage({ query }: PageProps): VNode {
  const { text, service } = useApp();
  const subject = subjectIn(query);
  const address = useClassAddress()?.address;
  const load = usePolled(async () => {
    const request = { subject, pace: paceIn(query), groupId: query.get("group") ?? undefined };
    const challenges = subject.type === "challenge" ? await service.challenges() : [];
    const challenge = challenges.find(({ id }) => id === query.get("challenge"));
    return { challenge, board: await boardWithEntries(service, request, 100) };
  }, 2000);
  const fullScreen = document.fullscreenEnabled && (
    <Button kind="round" icon="gi:expand" label={text.say("desk.projector.full-screen")} onClick={toggleFullScreen} />
  );
  const title = load.value?.challenge?.title ?? titleOf(text, subject);
  return (
    <Page title={title} land="peaks" back={backTo(query, "boards")} tools={fullScreen}>
      <Loaded load={load}>
        {({ challenge, board: { standings, kind, pace } }) => (
          <div class="projector">
            <Panel>
              {standings.length === 0 && <p class="vacant">{text.say("hosting.board.empty")}</p>}
              <ol class="standings" aria-label={text.say("hosting.board")}>
                {standings.slice(0, SHOWN).map((standing) => (
                  <li key={`${standing.scoreId} ${standing.score}`} class="standing">
                    <span class="medal" data-place={standing.place}>
                      {text.number(standing.place ?? 0)}
                    </span>
                    <span class="standing-name">
                      <StandingName
                        standing={{ ...standing, mine: false, ...(query.has("group") && { group: null }) }}
                      />
                    </span>
                    <small>{gameLength(text, standing.steps, kind)}</small>
                    <b class="standing-score">{text.number(standing.score)}</b>
                  </li>
                ))}
              </ol>
            </Panel>
            {(challenge || address || pace) && (
              <Panel class="projector-side">
                {challenge && <Timing challenge={challenge} />}
                {pace && <p>{paceName(text, pace)}</p>}
                {address && <QrCode href={address + link(challenge ? `challenge/${challenge.id}` : "")} />}
                {address && <b class="typed">{typedAddress(address)}</b>}
              </Panel>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
