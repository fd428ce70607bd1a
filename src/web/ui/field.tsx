import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { explain } from "../shell/explain.ts";
import { Button } from "./button.tsx";

interface Control<T> {
  label: string;
  hint?: string;
  value: T;
  onChange(value: T): unknown;
}

type Extras = Pick<InputHTMLAttributes, "autocomplete" | "required" | "min" | "max" | "autofocus" | "readOnly">;
type FieldProps = Control<string> &
  Extras & {
    type?: "text" | "password" | "number" | "datetime-local";
    rows?: number;
    onFocus?(event: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void;
  };

/** A labelled text box: of several lines when it has `rows`. */
export function Field({ label, hint, onChange, rows, type = "text", ...rest }: FieldProps): VNode {
  const id = useId();
  const shared = {
    ...rest,
    id,
    "aria-describedby": hint && `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea {...shared} rows={rows} /> : <input {...shared} type={type as "text"} autocapitalize="off" />}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Toggle({ label, hint, value, onChange }: Control<boolean>): VNode {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

type ChoiceProps<T> = Control<T> & { options: readonly { value: T; label: ComponentChildren; lang?: string }[] };

/** One of a few, all in sight. */
export function Choice<T>({ label, hint, value, onChange, options }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="field choice">
      <legend>{label}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={String(option.value)} lang={option.lang}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

interface FormProps {
  /** The words on its button. */
  submit: string;
  onSubmit(): Promise<unknown>;
  danger?: boolean;
  /** Stays with the button, to be read before pressing it. */
  warnings?: string[];
  children?: ComponentChildren;
}

/** Sends once at a time, and shows a refusal above its button. */
export function Form({ submit, onSubmit, danger, warnings = [], children }: FormProps): VNode {
  const { text } = useApp();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  function send(event: Event): void {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(null);
    onSubmit()
      .catch(setError)
      .finally(() => setBusy(false));
  }
  return (
    <form class="stack" onSubmit={send} aria-busy={busy}>
      {children}
      <div class="stack form-end">
        {warnings.map((warning) => (
          <p key={warning} class="notice">
            {warning}
          </p>
        ))}
        {error !== null && (
          <p class="notice" role="alert">
            {explain(text, error)}
          </p>
        )}
        <Button submit kind={danger ? "danger" : "primary"}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
