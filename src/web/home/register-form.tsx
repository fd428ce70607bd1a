import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ADVISED_PASSWORD_LENGTH, checkPasswordLength } from "../../play/service/accounts/details.ts";
import { Refused } from "../../play/service/refused.ts";
import { useApp } from "../shell/app.ts";
import { Field, Form } from "../ui/field.tsx";
import { enter } from "./enter.ts";

/** Two boxes for a new password. `read` gives it, or refuses when they differ. */
export function useNewPassword(label: string): { fields: VNode; read(): string } {
  const { text } = useApp();
  const [first, setFirst] = useState("");
  const [second, setSecond] = useState("");
  const secret = { type: "password", autocomplete: "new-password", required: true } as const;
  return {
    fields: (
      <>
        <Field
          {...secret}
          label={label}
          hint={text.say("upkeep.password.hint", { least: ADVISED_PASSWORD_LENGTH })}
          value={first}
          onChange={setFirst}
        />
        <Field {...secret} label={text.say("menu.field.password-again")} value={second} onChange={setSecond} />
      </>
    ),
    read() {
      checkPasswordLength(first, ADVISED_PASSWORD_LENGTH);
      if (first !== second) throw new Refused("invalid", "menu.account.passwords-differ");
      return first;
    },
  };
}

/** For a newcomer, and for a guest who wants to keep their heroes. */
export function RegisterForm(): VNode {
  const app = useApp();
  const { text, service } = app;
  const [login, setLogin] = useState("");
  const [name, setName] = useState("");
  const password = useNewPassword(text.say("menu.field.password"));
  return (
    <Form
      submit={text.say("menu.account.create")}
      onSubmit={async () => enter(app, service.register({ login, name, password: password.read() }))}
    >
      <Field label={text.say("menu.field.login")} value={login} onChange={setLogin} autocomplete="username" required />
      <Field
        label={text.say("menu.field.name")}
        hint={text.say("web.account.name-hint")}
        value={name}
        onChange={setName}
        autocomplete="nickname"
      />
      {password.fields}
    </Form>
  );
}
