import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { Gate } from "./gate.tsx";

/** The gate does the signing in. Once it is done this goes on to `next`, or to the title. */
export function SignInPage({ query }: PageProps): VNode | null {
  const isIn = useApp().profile?.guest === false;
  const next = query.get("next");
  const goOn = (): void => navigate(next?.startsWith("#/") ? next : link(""), { replace: true });
  useEffect(() => {
    if (isIn) goOn();
  }, [isIn]);
  return isIn ? null : <Gate signInFirst login={query.get("login")} onGuest={goOn} />;
}
