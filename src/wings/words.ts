export function wingsWords(_content: unknown): Record<string, string> {
  return {};
}
