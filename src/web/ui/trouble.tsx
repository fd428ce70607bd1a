import type { VNode } from "preact";
import { Refused } from "../../play/service/refused.ts";
import type { Text } from "../../text/text.ts";
import { explain } from "../shell/explain.ts";
import { link } from "../shell/routes.ts";
import { Button } from "./button.tsx";

/** Takes its `text` as given, since it also shows when the app could not start. */
export function Trouble({ text, error, retry }: { text: Text; error: unknown; retry(): void }): VNode {
  const isSignedOut = error instanceof Refused && error.kind === "signed-out";
  return (
    <section class="panel trouble">
      <p role="alert">{explain(text, error)}</p>
      <div class="row">
        {/* Loading afresh finds that nobody is signed in, and puts the gate before this very page. */}
        <Button kind="primary" onClick={isSignedOut ? () => location.reload() : retry}>
          {text.say(isSignedOut ? "menu.account.sign-in" : "web.trouble.retry")}
        </Button>
        <Button href={link("")}>{text.say("web.to-title")}</Button>
      </div>
    </section>
  );
}
