import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Profile } from "../../play/service/shapes.ts";
import { DownloadData } from "../files/download-data.tsx";
import { useApp } from "../shell/app.ts";
import { link, navigate } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { RegisterForm, useNewPassword } from "./register-form.tsx";

const DETAILS = ["login", "name", "email", "country", "favoriteGames"] as const;

function Details({ profile }: { profile: Profile }): VNode {
  const { text, service, refresh, toast } = useApp();
  const written = ({
    login,
    name,
    email,
    country,
    favoriteGames,
  }: Profile): Record<(typeof DETAILS)[number], string> => ({
    login,
    name,
    email,
    country,
    favoriteGames: favoriteGames.join(", "),
  });
  const [form, setForm] = useState(written(profile));
  const { enrolled } = profile;
  const isLocked = (field: string): boolean =>
    enrolled !== null && (field === "login" || (field === "name" && !enrolled.selfService));
  async function save(): Promise<void> {
    // A title may hold a comma, so a list that was not touched is not split again.
    const untouched = form.favoriteGames === written(profile).favoriteGames;
    const typed = form.favoriteGames.split(",").map((game) => game.trim());
    setForm(
      written(
        await service.editAccount({
          ...form,
          favoriteGames: untouched ? profile.favoriteGames : typed.filter(Boolean),
        }),
      ),
    );
    await refresh();
    toast(text.say("menu.account.saved"));
  }
  return (
    <Panel title={text.say("menu.account.edit")}>
      <Form submit={text.say("web.save")} onSubmit={save}>
        {DETAILS.map((field) => (
          <Field
            key={field}
            label={text.say(`menu.field.${field}`)}
            value={form[field]}
            readOnly={isLocked(field)}
            hint={isLocked(field) ? text.say(`desk.student.${field as "login" | "name"}-locked`) : undefined}
            onChange={(value) => setForm({ ...form, [field]: value })}
          />
        ))}
      </Form>
    </Panel>
  );
}

function CurrentPassword(props: { value: string; onChange(value: string): void }): VNode {
  const label = useApp().text.say("menu.field.password-current");
  return <Field {...props} label={label} type="password" autocomplete="current-password" autofocus />;
}

function PasswordDialog({ onClose }: { onClose(): void }): VNode {
  const { text, service, toast } = useApp();
  const [current, setCurrent] = useState("");
  const next = useNewPassword(text.say("menu.field.password-new"));
  async function change(): Promise<void> {
    await service.changePassword({ current, next: next.read() });
    toast(text.say("menu.account.password-changed"));
    onClose();
  }
  return (
    <Dialog title={text.say("menu.account.change-password")} onClose={onClose}>
      <Form submit={text.say("web.save")} onSubmit={change}>
        <CurrentPassword value={current} onChange={setCurrent} />
        {next.fields}
      </Form>
    </Dialog>
  );
}

export function AccountPage(): VNode | null {
  const { text, service, profile, refresh, report, toast, welcome } = useApp();
  const [open, setOpen] = useState<"password" | "delete" | "sign-out" | null>(null);
  const [password, setPassword] = useState("");
  if (!profile) return null;
  const close = (): void => setOpen(null);
  const name = profile.guest ? text.say("menu.account.guest") : profile.name || profile.login;

  const signOut = (): Promise<void> => service.signOut().then(refresh);
  async function deleteAccount(): Promise<void> {
    await service.deleteAccount({ password });
    navigate(link(""), { replace: true });
    await refresh();
    toast(text.say("menu.account.deleted"));
  }
  // On a server, nothing leads back to a guest who has signed out.
  const losesAll = profile.guest && welcome.hosted;

  return (
    <Page title={text.say("menu.account")} narrow>
      <Panel title={text.say("menu.account.signed-in", { name })}>
        <p>{text.say("menu.account.maps", { maps: profile.mapsCompleted })}</p>
        {profile.enrolled && <p>{text.say("desk.student.watched")}</p>}
        <div class="row">
          <Button kind="primary" href={link("heroes")}>
            {text.say("menu.heroes")}
          </Button>
          <Button onClick={() => (losesAll ? setOpen("sign-out") : signOut().catch(report))}>
            {text.say("menu.account.sign-out")}
          </Button>
        </div>
      </Panel>
      {profile.guest ? (
        <Panel title={text.say("menu.account.keep")}>
          <RegisterForm />
        </Panel>
      ) : (
        <Details profile={profile} />
      )}
      <Panel>
        {!profile.guest && (
          <Button onClick={() => setOpen("password")}>{text.say("menu.account.change-password")}</Button>
        )}
        {profile.enrolled?.selfService !== false && (
          <Button icon="gi:trash-can" onClick={() => setOpen("delete")}>
            {text.say("menu.account.delete")}
          </Button>
        )}
      </Panel>
      {open === "password" && <PasswordDialog onClose={close} />}
      {open === "sign-out" && (
        <Dialog title={text.say("menu.account.sign-out")} onClose={close}>
          <Form danger submit={text.say("menu.account.sign-out")} onSubmit={signOut}>
            <p>{text.say("web.account.guest-sign-out")}</p>
            <DownloadData />
          </Form>
        </Dialog>
      )}
      {open === "delete" && (
        <Dialog title={text.say("menu.account.delete")} onClose={close}>
          <Form danger submit={text.say("menu.account.delete")} onSubmit={deleteAccount}>
            <p>{text.say("menu.account.delete.confirm")}</p>
            {!profile.guest && <CurrentPassword value={password} onChange={setPassword} />}
          </Form>
        </Dialog>
      )}
    </Page>
  );
}
