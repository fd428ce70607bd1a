import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { screenChanged } from "../input/unseen.ts";
import { useApp } from "../shell/app.ts";
import { Button } from "./button.tsx";
import { Sign } from "./icon.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  children?: ComponentChildren;
  class?: string;
}

/** Open for as long as it is rendered. Escape, the cross and a click outside all call `onClose`. */
export function Dialog({ title, onClose, children, class: className = "" }: DialogProps): VNode {
  const { text } = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    screenChanged();
    // Closing, unlike removing, hands the focus back.
    return () => {
      shown?.close();
      screenChanged();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click outside, and arrives as "cancel".
    <dialog
      ref={dialog}
      class={`dialog ${className}`}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="panel">
        <header class="dialog-bar">
          <h2 id={heading}>{title}</h2>
          <Button kind="round" label={text.say("web.close")} onClick={onClose}>
            <Sign name="close" />
          </Button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The words on the button that goes ahead. */
  yes: string;
  onYes(): unknown;
}

/** Asks before something that can't be undone. The safe answer has the focus. */
export function Confirm({ yes, onYes, children, ...dialog }: ConfirmProps): VNode {
  const { text } = useApp();
  return (
    <Dialog {...dialog}>
      {children}
      <div class="row row-end">
        <Button autofocus onClick={dialog.onClose}>
          {text.say("web.cancel")}
        </Button>
        <Button kind="danger" onClick={onYes}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
