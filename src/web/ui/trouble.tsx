import type { VNode } from "preact";
import type { Text } from "../../text/text.ts";
import { explain } from "../shell/explain.ts";
import { link } from "../shell/routes.ts";
import { Button } from "./button.tsx";

/** Takes its `text` as given, since it also shows when the app could not start. */
export function Trouble({ text, error, retry }: { text: Text; error: unknown; retry(): void }): VNode {
  return (
    <section class="panel trouble">
      <p role="alert">{explain(text, error)}</p>
      <div class="row">
        <Button kind="primary" onClick={retry}>
          {text.say("web.trouble.retry")}
        </Button>
        <Button href={link("")}>{text.say("web.to-title")}</Button>
      </div>
    </section>
  );
}
