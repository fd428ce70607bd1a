export type TextBox = HTMLInputElement | HTMLTextAreaElement;

/** Sent from a text box on which a gamepad was pressed. It bubbles. */
export const WANTS_KEYS = "wants-keys";

export function isTextBox(control: Element | undefined): control is TextBox {
  const isLine = control instanceof HTMLInputElement && /^(text|password)$/.test(control.type);
  return (isLine || control instanceof HTMLTextAreaElement) && !control.readOnly;
}
