import { useEffect } from "preact/hooks";
import { link, navigate } from "../shell/routes.ts";

/** The gate does the signing in, and shows this once it is done. */
export function SignInPage(): null {
  useEffect(() => navigate(link(""), { replace: true }), []);
  return null;
}
