import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Choice, Field, Form } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { enter } from "./enter.ts";
import { RegisterForm } from "./register-form.tsx";

function SignInForm(): VNode {
  const { text, play, refresh, welcome } = useApp();
  const listed = (welcome.accounts ?? []).filter(({ guest }) => !guest);
  const [login, setLogin] = useState(listed[0]?.login ?? "");
  const [password, setPassword] = useState("");
  return (
    <Form submit={text.say("menu.account.sign-in")} onSubmit={() => play.signIn({ login, password }).then(refresh)}>
      <Field label={text.say("menu.field.login")} value={login} onChange={setLogin} autocomplete="username" required />
      <Field
        label={text.say("menu.field.password")}
        type="password"
        value={password}
        onChange={setPassword}
        autocomplete="current-password"
      />
    </Form>
  );
}

/** Stands in for any page that needs a player, and leaves the address as it is: so a shared link survives signing in. */
export function Gate(): VNode {
  const app = useApp();
  const { text, play, welcome, report } = app;
  const [way, setWay] = useState<"sign-in" | "create">("sign-in");
  return (
    <Page title={text.say("web.gate.title")} narrow>
      {welcome.registration && (
        <Panel>
          <p>{text.say("web.gate.guest.about")}</p>
          <Button kind="primary" icon="gi:feather" onClick={() => enter(app, play.playAsGuest()).catch(report)}>
            {text.say("web.gate.guest")}
          </Button>
        </Panel>
      )}
      <Panel>
        {welcome.registration ? (
          <Choice
            label={text.say("menu.account")}
            value={way}
            onChange={setWay}
            options={[
              { value: "sign-in", label: text.say("web.gate.have-account") },
              { value: "create", label: text.say("web.gate.new-here") },
            ]}
          />
        ) : (
          <p>{text.say("web.gate.closed")}</p>
        )}
        {way === "sign-in" ? <SignInForm /> : <RegisterForm />}
      </Panel>
    </Page>
  );
}
