import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Challenge } from "../../../play/service/community/api.ts";
import { useApp } from "../../shell/app.ts";
import { link } from "../../shell/routes.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/page.tsx";
import { Share } from "../../ui/share.tsx";
import { useClassAddress } from "../address.tsx";
import { boardAddress } from "../board-address.ts";
import { ChallengePicture, Timing } from "../challenge-card.tsx";
import { challengeKind } from "../subjects.ts";
import { ChallengeForm } from "./challenge-form.tsx";
import { ChallengeTools, EditChallengeDialog } from "./challenge-tools.tsx";
import type { DeskProps } from "./desk.ts";
import { Question } from "./questions.tsx";

function SetChallenge({ challenge, desk, address }: { challenge: Challenge; desk: DeskProps; address: string }): VNode {
  const { text, service } = useApp();
  const [asking, ask] = useState<"edit" | "remove" | null>(null);
  const { id, title, groupId, attempts } = challenge;
  const removeLabel = text.say("hosting.challenge.remove", { title });
  return (
    <li class="tile">
      <ChallengePicture challenge={challenge} />
      <div class="tile-words">
        <h3>
          <a
            href={boardAddress(
              "boards",
              { subject: { type: "challenge", id }, groupId: desk.group?.id },
              location.hash,
            )}
          >
            {title}
          </a>{" "}
          <span class="badge">
            {desk.groups.find((group) => group.id === groupId)?.name ?? text.say("desk.everyone")}
          </span>
        </h3>
        <p>
          {challengeKind(text, challenge)}
          {attempts !== null && ` · ${text.say("desk.attempts", { count: attempts })}`}
        </p>
        <Timing challenge={challenge} onDue={desk.reload} />
      </div>
      <div class="row">
        <ChallengeTools challenge={challenge} groupId={desk.group?.id} onChange={desk.reload} />
        <Share label={text.say("hosting.live.link")} href={address + link(`challenge/${id}`)} />
        <Button
          kind="round"
          icon="gi:pencil"
          label={text.say("desk.challenge.edit", { title })}
          onClick={() => ask("edit")}
        />
        <Button kind="round" icon="gi:trash-can" label={removeLabel} onClick={() => ask("remove")} />
      </div>
      {asking === "edit" && (
        <EditChallengeDialog challenge={challenge} onChange={desk.reload} onClose={() => ask(null)} />
      )}
      {asking === "remove" && (
        <Question
          title={removeLabel}
          yes={text.say("hosting.remove")}
          onYes={() => service.removeChallenge({ challengeId: id }).then(desk.reload)}
          onClose={() => ask(null)}
        >
          <p>{text.say("hosting.challenge.remove.warning")}</p>
        </Question>
      )}
    </li>
  );
}

export function ChallengesTab(desk: DeskProps): VNode {
  const { text } = useApp();
  const address = useClassAddress()?.address ?? "";
  return (
    <div class="columns">
      <Panel title={text.say("hosting.challenge.heading")}>
        <ChallengeForm key={desk.challenges.length} {...desk} />
      </Panel>
      <Panel title={text.say("desk.tab.challenges")}>
        {desk.challenges.length === 0 && <p class="vacant">{text.say("desk.challenge.none")}</p>}
        <ul class="cards tiles">
          {desk.challenges.map((challenge) => (
            <SetChallenge key={challenge.id} challenge={challenge} desk={desk} address={address} />
          ))}
        </ul>
      </Panel>
    </div>
  );
}
