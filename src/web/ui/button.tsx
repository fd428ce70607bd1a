import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  children?: ComponentChildren;
  /** "round" holds only an icon, and needs a `label`. */
  kind?: "primary" | "plain" | "quiet" | "danger" | "round";
  icon?: IconName;
  /** Its name, where the children don't give one. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  onClick?(event: MouseEvent): unknown;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** Takes the focus when its dialog opens. */
  autofocus?: boolean;
}

export function Button({ children, kind = "plain", icon, label, href, submit, pressed, ...rest }: ButtonProps): VNode {
  const shared = { class: `button button-${kind}`, "aria-label": label, title: label };
  const face = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  return href && !rest.disabled ? (
    <a {...shared} href={href} onClick={rest.onClick} autofocus={rest.autofocus}>
      {face}
    </a>
  ) : (
    <button {...shared} {...rest} type={submit ? "submit" : "button"} aria-pressed={pressed}>
      {face}
    </button>
  );
}
