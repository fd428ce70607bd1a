/** Small things that this browser remembers. Where storage is denied they last as long as the page. */
export function remembered(
  name: string,
  storage: "localStorage" | "sessionStorage" = "localStorage",
): { get(): string | null; set(value: string | null): void } {
  const key = `marcel:${name}`;
  let held: string | null = null;
  try {
    held = window[storage].getItem(key);
  } catch {}
  return {
    get: () => held,
    set(value) {
      held = value;
      try {
        if (value === null) window[storage].removeItem(key);
        else window[storage].setItem(key, value);
      } catch {}
    },
  };
}
