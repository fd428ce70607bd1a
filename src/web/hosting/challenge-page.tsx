import type { VNode } from "preact";
import { Refused } from "../../play/service/refused.ts";
import { Gate } from "../home/gate.tsx";
import { useApp } from "../shell/app.ts";
import type { PageProps } from "../shell/routes.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { boardWithEntries } from "./board-address.ts";
import { ChallengeCard } from "./challenge-card.tsx";
import { Standings } from "./standings.tsx";
import { ownPace } from "./subjects.ts";
import { usePolled } from "./use-polled.ts";

function OneChallenge({ id }: { id: string }): VNode {
  const { text, service, settings } = useApp();
  const load = usePolled(async () => {
    // The board comes first, since its refusal says whether the challenge is gone or another group's.
    const board = await boardWithEntries(service, { subject: { type: "challenge", id } }, ownPace(settings));
    const challenge = (await service.challenges()).find((each) => each.id === id);
    if (!challenge) throw new Refused("missing", "hosting.challenge.missing");
    return { challenge, board };
  }, 10_000);
  return (
    <Page title={text.say("hosting.challenge.from-host")} narrow>
      <Loaded load={load}>
        {({ challenge, board }) => (
          <Panel>
            <ul class="cards tiles">
              <ChallengeCard challenge={challenge} onDue={load.reload} />
            </ul>
            <Standings board={board} most={5} />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}

/** Where a challenge's link leads. */
export function ChallengePage({ params: { id = "" } }: PageProps): VNode {
  const { text, profile } = useApp();
  if (!profile) return <Gate signInFirst guestWarning={text.say("desk.challenge.guest")} />;
  return <OneChallenge key={profile.id} id={id} />;
}
