/** The first of "name (2)", "name (3)" and so on that is free, cut to `longest` code points. */
export function numberedName(name: string, longest: number, isTaken: (name: string) => boolean): string {
  for (let number = 2; ; number++) {
    const suffix = ` (${number})`;
    const numbered = [...name].slice(0, longest - suffix.length).join("") + suffix;
    if (!isTaken(numbered)) return numbered;
  }
}
