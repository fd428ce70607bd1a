import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { TextBox } from "./typing.ts";
import "./screen-keyboard.css";

const LETTERS = "abcdefghijklmnopqrstuvwxyz-_.@";
const DIGITS = "1234567890";
const SIGNS = "!\"#$%&'()*+,/:;<=>?[\\]^`{|}~";

/** A combining mark, such as a Bengali vowel sign, is shown on a dotted circle. */
const faceOf = (key: string): string => key.replace(/^\p{M}/u, "◌$&");

/** Keys for a gamepad to press. Each goes straight into `box`, so closing loses nothing. */
export function ScreenKeyboard({ box, onClose }: { box: TextBox; onClose(): void }): VNode {
  const { text } = useApp();
  const [value, setValue] = useState(box.value);
  const [capitals, setCapitals] = useState(false);
  const [more, setMore] = useState(false);
  const keys = more ? text.say("web.keyboard.letters") + SIGNS : LETTERS + DIGITS;

  function write(next: string): void {
    box.value = next;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    setValue(next);
  }
  const erase = (): void => write([...box.value].slice(0, -1).join(""));

  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === "PadX") erase();
      if (key === "PadY") setCapitals((now) => !now);
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [box]);
  // The box goes with its page.
  useEffect(() => {
    addEventListener("hashchange", onClose);
    return () => removeEventListener("hashchange", onClose);
  }, [onClose]);

  return (
    <Dialog title={box.labels?.[0]?.textContent ?? ""} onClose={onClose} class="screen-keyboard">
      <output>{box.type === "password" ? "•".repeat([...value].length) : value}</output>
      <div class="screen-keys">
        {[...(capitals ? keys.toUpperCase() : keys)].map((key, place) => (
          <Button key={place} autofocus={place === 0} onClick={() => write(box.value + key)}>
            {faceOf(key)}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button pressed={capitals} onClick={() => setCapitals(!capitals)}>
          {text.say("web.keyboard.capitals")}
        </Button>
        <Button pressed={more} onClick={() => setMore(!more)}>
          {text.say("web.keyboard.more")}
        </Button>
        <Button onClick={() => write(`${box.value} `)}>{text.say("web.keyboard.space")}</Button>
        <Button onClick={erase}>{text.say("web.keyboard.erase")}</Button>
        <Button kind="primary" onClick={onClose}>
          {text.say("web.keyboard.done")}
        </Button>
      </div>
      <small>{text.say("web.keyboard.hint")}</small>
    </Dialog>
  );
}
