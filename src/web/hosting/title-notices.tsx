import type { VNode } from "preact";
import { SavesReminder } from "../files/saves-risk.tsx";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { usePolled } from "./use-polled.ts";
import "./title-notices.css";

const MOST_SHOWN = 2;

/** What someone on a server should find without opening a menu: the desk, an open challenge, or the way to sign in. */
export function TitleNotices(): VNode | null {
  const { text, service, profile, remote } = useApp();
  const isPlayer = remote !== null && profile?.host === false && !profile.guest;
  const { value = [] } = usePolled(async () => (isPlayer ? service.challenges() : []), 10_000, [profile?.id, isPlayer]);
  if (!profile) return null;
  if (!remote) return <SavesReminder />;
  // One with no closing time would otherwise stand here for ever.
  const due = value.filter(({ ranked, playing, best, closesAt }) => ranked && (playing || best === null || closesAt));
  return (
    <div class="title-notices">
      {profile.host && (
        <Button icon="gi:teacher" href={link("teacher")}>
          {text.say("hosting.class")}
        </Button>
      )}
      {profile.guest && (
        <Button icon="gi:key" href={link("sign-in")}>
          {text.say("menu.account.sign-in")}
        </Button>
      )}
      {due.slice(0, MOST_SHOWN).map(({ id, title }) => (
        <Button key={id} kind="primary" icon="gi:trophy-cup" href={link(`challenge/${id}`)}>
          {text.say("desk.challenge.notice", { title })}
        </Button>
      ))}
    </div>
  );
}
