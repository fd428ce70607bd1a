declare module "virtual:*-icons" {
  const outlines: Record<string, string>;
  export default outlines;
}

declare module "zzfx" {
  export function zzfx(...parameters: readonly number[]): void;
}
