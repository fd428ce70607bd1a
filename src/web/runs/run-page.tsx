import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  borrowedNote,
  isWishedRun,
  ownOpenRun,
  type RunnerChoice,
  runnerChoices,
  startRunAsking,
} from "../../play/presenters/runs/starting.ts";
import type { Collection, OpenRun } from "../../play/service/runs/shapes.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import { line } from "../../text/rpg/line.ts";
import { openRunText } from "../../text/runs/names.ts";
import { WithPack } from "../files/with-pack.tsx";
import { ClassCard } from "../heroes/class-card.tsx";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { LadderChoice, ladderIn } from "./ladder.tsx";
import "../heroes/heroes.css";
import "./runs.css";

export const openMap = ({ gameId }: Pick<OpenMap, "gameId">): void =>
  navigate(link(`map/${gameId}`), { replace: true });

function RunnerCard({ runner, lock, onPick }: { runner: RunnerChoice; lock: string | null; onPick(): void }): VNode {
  const lines = lock && lock !== runner.lock ? [line(lock, "notable"), ...runner.lines] : runner.lines;
  return <ClassCard {...runner} lines={lines} lock={lock} onPick={onPick} />;
}

/** The address may hold a class, a step, a seed, a pack and a friend's score. */
function RunStart({
  collection,
  open,
  query,
}: {
  collection: Collection;
  open?: OpenRun;
  query: URLSearchParams;
}): VNode {
  const { text, service } = useApp();
  const [typed, setTyped] = useState(query.get("seed") ?? "");
  const [ladder, setLadder] = useState(Math.min(ladderIn(query) ?? 0, text.rpg.ladder?.length ?? 0));
  const [asking, setAsking] = useState<{ question: string; answer(yes: boolean): void } | null>(null);
  const seed = typed.trim() || undefined;
  const wishes = { ladder, seed, packId: query.get("pack") ?? undefined };
  const everyone = runnerChoices(text, collection);
  const invited = query.has("seed") ? everyone.filter(({ id }) => id === query.get("class")) : [];
  const runners = invited.length > 0 ? invited : everyone;
  const highest = Math.max(...runners.map(({ step }) => step));
  const score = seed === query.get("seed")?.trim() ? Number(query.get("score") ?? Number.NaN) : Number.NaN;
  const borrowed = invited[0] && borrowedNote(text, collection, { ...wishes, class: invited[0].id });

  const resume = useOnce(async () => open && openMap(await service.continueRun({ gameId: open.gameId })));
  const begin = useOnce(async (heroClass: string) => {
    const request = { ...wishes, class: heroClass };
    if (open && seed !== undefined && isWishedRun(open, request)) return resume();
    const ask = (question: string): Promise<boolean> => new Promise((answer) => setAsking({ question, answer }));
    const map = await startRunAsking(text, service, request, ask);
    if (map) openMap(map);
  });
  function answer(yes: boolean): void {
    asking?.answer(yes);
    setAsking(null);
  }
  const lockOf = ({ lock, step }: RunnerChoice): string | null =>
    seed ? null : (lock ?? (ladder > step ? text.say("runs.locked.step", { ladder, below: ladder - 1 }) : null));

  return (
    <>
      <Panel class="run-head">
        <p class="tone-story">{text.say("menu.run.about")}</p>
        {Number.isSafeInteger(score) && <p class="tone-notable">{text.say("runs.invited", { score })}</p>}
        {open && (
          <p class="row">
            <Button kind="primary" icon="gi:boot-prints" onClick={() => resume()}>
              {text.say("runs.continue")}
            </Button>
            {openRunText(text, open)}
          </p>
        )}
        {(highest > 0 || ladder > 0 || seed) && (
          <LadderChoice value={ladder} onChange={setLadder} highest={seed ? undefined : highest} />
        )}
        {borrowed && <p>{borrowed}</p>}
      </Panel>
      <ul class="classes runners" aria-label={text.say("menu.hero.class")}>
        {runners.map((runner) => (
          <RunnerCard key={runner.id} runner={runner} lock={lockOf(runner)} onPick={() => begin(runner.id)} />
        ))}
      </ul>
      <Panel class="run-foot">
        <Field
          label={text.say("runs.seed.label")}
          hint={text.say("runs.seed.about")}
          value={typed}
          onChange={setTyped}
        />
        <div class="row">
          <Button icon="gi:podium" href={link("run/weekly")}>
            {text.say("runs.weekly")}
          </Button>
          <Button icon="gi:laurels" href={link("collection")}>
            {text.say("runs.collection")}
          </Button>
        </div>
      </Panel>
      {asking && (
        <Confirm
          title={text.say("web.confirm")}
          yes={text.say("menu.yes")}
          onYes={() => answer(true)}
          onClose={() => answer(false)}
        >
          <p>{asking.question}</p>
        </Confirm>
      )}
    </>
  );
}

export function RunPage({ query }: PageProps): VNode {
  const { text, service } = useApp();
  const load = useLoad(() => Promise.all([service.collection(), ownOpenRun(service)]));
  return (
    <Page title={text.say("menu.run")}>
      <Loaded load={load}>
        {([collection, open]) => (
          <WithPack query={query}>
            <RunStart key={String(query)} {...{ collection, open, query }} />
          </WithPack>
        )}
      </Loaded>
    </Page>
  );
}

/** Leads straight on to the run that was played last, or else to a new one. */
export function ContinueRunPage(): VNode {
  const { service } = useApp();
  const load = useLoad(async () => {
    const [run] = (await service.profile())?.openRuns ?? [];
    if (run) openMap(await service.continueRun({ gameId: run.gameId }));
    else navigate(link("run"), { replace: true });
  });
  return (
    <main class="page-body">
      <Loaded load={load} />
    </main>
  );
}
