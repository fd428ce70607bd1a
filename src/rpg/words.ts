export function rpgWords(_content: unknown): Record<string, string> {
  return {};
}
