import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Choice, Field, Form } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { enter } from "./enter.ts";
import { RegisterForm } from "./register-form.tsx";

interface GateProps {
  /** Puts the form above guest play, for a page where an account matters. */
  signInFirst?: boolean;
  /** Filled in, as by the code on a student's slip. */
  login?: string | null;
  /** Said to someone who is about to choose guest play. */
  guestWarning?: string;
  onGuest?(): void;
}

function SignInForm({ login: given }: GateProps): VNode {
  const app = useApp();
  const { text, service, welcome, profile } = app;
  const listed = (welcome.accounts ?? []).filter(({ guest }) => !guest);
  const [login, setLogin] = useState(given ?? listed[0]?.login ?? "");
  const [password, setPassword] = useState("");
  return (
    <Form
      submit={text.say("menu.account.sign-in")}
      warnings={profile?.guest && welcome.hosted ? [text.say("desk.gate.guest-left-behind")] : []}
      onSubmit={() => enter(app, service.signIn({ login, password }))}
    >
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
export function Gate({ signInFirst, login, guestWarning, onGuest }: GateProps): VNode {
  const app = useApp();
  const { text, service, welcome, profile, report } = app;
  const [way, setWay] = useState<"sign-in" | "create">("sign-in");
  const asGuest = welcome.registration && !profile && (
    <Panel>
      <p>{guestWarning ?? text.say("web.gate.guest.about")}</p>
      <Button
        kind={signInFirst ? "plain" : "primary"}
        icon="gi:feather"
        onClick={() => enter(app, service.playAsGuest()).then(onGuest, report)}
      >
        {text.say("web.gate.guest")}
      </Button>
    </Panel>
  );
  return (
    <Page title={text.say("web.gate.title")} narrow>
      {!signInFirst && asGuest}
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
        {way === "sign-in" ? <SignInForm login={login} /> : <RegisterForm />}
      </Panel>
      {signInFirst && asGuest}
    </Page>
  );
}
