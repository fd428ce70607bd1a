import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface SelectProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** By the title of each group, of which an empty one is left out. */
  groups: Record<string, { value: string; label: string }[]>;
}

/** One of many, too many to have all in sight. */
export function Select({ label, value, onChange, groups }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(groups)
          .filter(([, options]) => options.length > 0)
          .map(([title, options]) => (
            <optgroup key={title} label={title}>
              {options.map((option) => (
                <option key={option.value} value={option.value}>
                  {option.label}
                </option>
              ))}
            </optgroup>
          ))}
      </select>
    </div>
  );
}
