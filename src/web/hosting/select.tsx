import type { VNode } from "preact";
import { useId } from "preact/hooks";

type Option = { value: string; label: string };

interface SelectProps {
  label: string;
  value: string;
  onChange(value: string): void;
  options?: Option[];
  /** By the title of each group, of which an empty one is left out. */
  groups?: Record<string, Option[]>;
}

const listed = (options: Option[]): VNode[] =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

/** One of many, too many to have all in sight. */
export function Select({ label, value, onChange, options = [], groups = {} }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {listed(options)}
        {Object.entries(groups)
          .filter(([, members]) => members.length > 0)
          .map(([title, members]) => (
            <optgroup key={title} label={title}>
              {listed(members)}
            </optgroup>
          ))}
      </select>
    </div>
  );
}
