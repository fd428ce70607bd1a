import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { NewLogin } from "../../play/community/api.ts";
import { loginsCsv } from "../../play/community/reports.ts";
import { saveFile } from "../files/save-file.ts";
import { useApp } from "../shell/app.ts";
import { shareable } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Field, Form } from "../ui/field.tsx";
import { Panel } from "../ui/page.tsx";

/** Each password takes a moment to hash, so a long list goes in parts that no proxy gives up on. */
const NAMES_AT_ONCE = 10;

export function Enrolment({ onCreated }: { onCreated(logins: NewLogin[]): void }): VNode {
  const { text, play } = useApp();
  const [list, setList] = useState("");
  async function create(): Promise<void> {
    // A list pasted from a spreadsheet has tabs between the parts of a name.
    const names = list
      .split("\n")
      .map((line) => line.replace(/\s+/g, " ").trim())
      .filter(Boolean);
    do {
      onCreated(await play.createAccounts({ names: names.splice(0, NAMES_AT_ONCE) }));
      setList(names.join("\n"));
    } while (names.length > 0);
  }
  return (
    <Panel title={text.say("hosting.class.enrol")}>
      <Form submit={text.say("hosting.class.create")} onSubmit={create}>
        <Field
          label={text.say("hosting.class.names")}
          hint={text.say("hosting.class.names.hint")}
          rows={8}
          value={list}
          onChange={setList}
          required
        />
      </Form>
    </Panel>
  );
}

/** New logins, laid out to be printed and cut apart. */
export function Slips({ slips }: { slips: NewLogin[] }): VNode {
  const { text } = useApp();
  const notice = useRef<HTMLParagraphElement>(null);
  // A teacher at the server's own keyboard is at an address that leads nowhere from a student's.
  const address = /^(localhost|127\.|\[::1])/.test(location.hostname) ? null : shareable("./");
  useEffect(() => {
    notice.current?.scrollIntoView({ block: "center" });
  }, [slips]);
  return (
    <Panel title={text.say("hosting.class.slips")} class="slips">
      <p class="notice" role="status" ref={notice}>
        {text.say("hosting.class.slips.once")}
      </p>
      <div class="row">
        <Button kind="primary" icon="gi:scissors" onClick={() => print()}>
          {text.say("hosting.class.print")}
        </Button>
        <Button icon="gi:save-arrow" onClick={() => saveFile("logins.csv", loginsCsv(text, slips))}>
          {text.say("hosting.class.logins-csv")}
        </Button>
      </div>
      <ul class="cards">
        {slips.map(({ name, login, password }) => (
          <li key={login} class="slip">
            <h3>{name || login}</h3>
            <dl>
              <dt>{text.say("menu.field.login")}</dt>
              <dd>{login}</dd>
              <dt>{text.say("menu.field.password")}</dt>
              <dd>{password}</dd>
            </dl>
            {address && <small>{address}</small>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
