import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { landTheme } from "../art/lands.ts";
import { Landscape } from "../art/landscape.tsx";
import { screenChanged } from "../input/unseen.ts";
import { useApp } from "../shell/app.ts";
import { lastMenu } from "../shell/routes.ts";
import { Button } from "./button.tsx";
import { Sign } from "./icon.tsx";

interface PageFrame {
  title: string;
  children?: ComponentChildren;
  /** The land behind it: one of the content's, or the meadow. */
  land?: string;
  /** Where the arrow leads: the last menu unless given, and nowhere when null. */
  back?: string | null;
  /** Buttons at the end of the top bar. */
  tools?: ComponentChildren;
  /** One column, for a form. */
  narrow?: boolean;
  /** Exactly the window's height and its whole width, for a game. */
  fill?: boolean;
}

export function Mute(): VNode {
  const { text, settings, saveSettings } = useApp();
  return (
    <Button
      kind="round"
      icon={settings.sound ? "gi:speaker" : "gi:speaker-off"}
      label={text.say("web.mute")}
      pressed={!settings.sound}
      onClick={() => saveSettings({ sound: !settings.sound })}
    />
  );
}

/** The page's name, in the tab too. It takes the focus on arrival, so that a screen reader starts there. */
export function Heading({ title }: { title: string }): VNode {
  const game = useApp().text.say("common.title");
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === game ? game : `${title} · ${game}`;
  }, [title, game]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    screenChanged();
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {title}
    </h1>
  );
}

export function Page({
  title,
  children,
  land = "meadow",
  back = lastMenu.href,
  tools,
  narrow,
  fill,
}: PageFrame): VNode {
  const { text } = useApp();
  return (
    <div class={`page${fill ? " page-fill" : ""}${narrow ? " page-narrow" : ""}`} {...landTheme(text, land)}>
      <Landscape land={land} />
      <header class="page-bar">
        {back !== null && (
          <Button kind="round" href={back} label={text.say("menu.back")}>
            <Sign name="back" />
          </Button>
        )}
        <Heading title={title} />
        <div class="page-tools">
          {tools}
          <Mute />
        </div>
      </header>
      <main class="page-body">{children}</main>
    </div>
  );
}

/** A light card. Put text on one, as the landscape behind gives too little contrast. */
export function Panel(props: { title?: string; class?: string; children?: ComponentChildren }): VNode {
  return (
    <section class={`panel ${props.class ?? ""}`}>
      {props.title && <h2>{props.title}</h2>}
      {props.children}
    </section>
  );
}
