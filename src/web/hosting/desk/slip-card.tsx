import "./slips.css";
import type { VNode } from "preact";
import type { Slip } from "../../../play/service/desk/api.ts";
import { useApp } from "../../shell/app.ts";
import { link } from "../../shell/routes.ts";
import { QrCode, typedAddress } from "../address.tsx";

/** Its code opens the sign-in form with the login filled in. It holds no password, which a browser's history would keep. */
export function SlipCard({ slip, address }: { slip: Slip; address: string | null }): VNode {
  const { text } = useApp();
  const { name, login, password, group } = slip;
  return (
    <li class="slip">
      <h3>
        <bdi>{name || login}</bdi> {group && <span class="badge">{group}</span>}
      </h3>
      <dl>
        {address && (
          <>
            <dt>{text.say("desk.slips.go-to")}</dt>
            <dd class="typed">{typedAddress(address)}</dd>
          </>
        )}
        <dt>{text.say("menu.field.login")}</dt>
        <dd class="typed">{login}</dd>
        <dt>{text.say("menu.field.password")}</dt>
        <dd class="typed">{password}</dd>
      </dl>
      {address && <QrCode href={address + link("sign-in", { login })} />}
    </li>
  );
}
