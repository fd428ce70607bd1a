/** Version 2 says which edition a map belongs to, and calls its two parts what the code calls them. */
export function addEdition(state: unknown): unknown {
  const { chart, course, flight, seal } = state as Record<string, unknown>;
  return { edition: 1, generated: chart, map: course, flight, seal };
}
