/** Small things that this browser remembers. Where storage is denied they last as long as the page. */
export function remembered(name: string): { get(): string | null; set(value: string | null): void } {
  const key = `marcel:${name}`;
  let held: string | null = null;
  try {
    held = localStorage.getItem(key);
  } catch {}
  return {
    get: () => held,
    set(value) {
      held = value;
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {}
    },
  };
}
