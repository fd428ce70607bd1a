import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Challenge, ChallengeRequest } from "../../play/community/api.ts";
import { HERO_CLASSES, type HeroClass } from "../../rpg/setup.ts";
import { modeName, nameOf } from "../../text/rpg/names.ts";
import { mazeName } from "../../text/wings/records.ts";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Choice, Field, Form } from "../ui/field.tsx";
import { Panel } from "../ui/page.tsx";
import { Select } from "./select.tsx";
import { boardLink, challengeKind } from "./subjects.ts";

type Kind = "campaign" | "classic" | "wings";

function MazeSelect({ value, onChange }: { value: string; onChange(value: string): void }): VNode {
  const { text, play } = useApp();
  const [mazes = [], shelf = []] = useLoad(() => Promise.all([play.mazes({}), play.shelf()])).value ?? [];
  const option = (game: { mazeId?: string; rows?: string[] }, label: string) => ({
    value: JSON.stringify(game),
    label,
  });
  const groups = {
    [text.say("menu.wings")]: [
      option({}, text.say("hosting.challenge.generated")),
      ...mazes.filter(({ id }) => id !== "endless").map(({ id }) => option({ mazeId: id }, mazeName(text, id))),
    ],
    [text.say("hosting.challenge.own-mazes")]: shelf.flatMap((item) =>
      item.kind === "maze" ? [option({ rows: item.rows }, item.name)] : [],
    ),
  };
  return <Select label={text.say("hosting.challenge.maze")} value={value} onChange={onChange} groups={groups} />;
}

function ChallengeForm({ onSet }: { onSet(): void }): VNode {
  const { text, play, toast } = useApp();
  const [title, setTitle] = useState("");
  const [kind, setKind] = useState<Kind>("campaign");
  const [heroClass, setHeroClass] = useState<HeroClass>("warrior");
  const [maze, setMaze] = useState("{}");
  const [seed, setSeed] = useState("");
  async function set(): Promise<void> {
    const game: ChallengeRequest["game"] =
      kind === "wings" ? { kind, ...JSON.parse(maze) } : { kind: "rpg", mode: kind, class: heroClass };
    await play.setChallenge({ title, seed, game });
    toast(text.say("hosting.challenge.was-set"));
    setTitle("");
    onSet();
  }
  const kinds = (["campaign", "classic", "wings"] as const).map((value) => ({
    value,
    label: value === "wings" ? text.say("menu.wings") : modeName(text, value),
  }));
  const classes = HERO_CLASSES.map((value) => ({ value, label: nameOf(text, "class", value) }));
  return (
    <Form submit={text.say("hosting.challenge.set")} onSubmit={set}>
      <Field label={text.say("hosting.challenge.title")} value={title} onChange={setTitle} required />
      <Choice label={text.say("hosting.challenge.game")} value={kind} onChange={setKind} options={kinds} />
      {kind === "wings" ? (
        <MazeSelect value={maze} onChange={setMaze} />
      ) : (
        <Choice
          label={text.say("hosting.challenge.hero")}
          value={heroClass}
          onChange={setHeroClass}
          options={classes}
        />
      )}
      <Field
        label={text.say("hosting.challenge.seed")}
        hint={text.say("hosting.challenge.seed.hint")}
        value={seed}
        onChange={setSeed}
      />
    </Form>
  );
}

export function Challenges({ challenges, onChange }: { challenges: Challenge[]; onChange(): void }): VNode {
  const { text, play, report } = useApp();
  const [doomed, setDoomed] = useState<Challenge | null>(null);
  const removeLabel = ({ title }: Challenge): string => text.say("hosting.challenge.remove", { title });
  function remove({ id }: Challenge): void {
    setDoomed(null);
    play.removeChallenge({ challengeId: id }).then(onChange, report);
  }
  return (
    <Panel title={text.say("hosting.challenge.heading")}>
      <ChallengeForm onSet={onChange} />
      {challenges.length > 0 && (
        <ul class="standings">
          {challenges.map((challenge) => (
            <li key={challenge.id} class="standing">
              <span class="standing-name">
                <a href={boardLink({ type: "challenge", id: challenge.id })}>{challenge.title}</a>
                <small>{challengeKind(text, challenge)}</small>
              </span>
              <Button
                kind="round"
                icon="gi:trash-can"
                label={removeLabel(challenge)}
                onClick={() => setDoomed(challenge)}
              />
            </li>
          ))}
        </ul>
      )}
      {doomed && (
        <Confirm
          title={removeLabel(doomed)}
          yes={text.say("hosting.remove")}
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          <p>{text.say("hosting.challenge.remove.warning")}</p>
        </Confirm>
      )}
    </Panel>
  );
}
