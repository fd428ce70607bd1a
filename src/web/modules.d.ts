declare module "virtual:icon-groups" {
  const groups: import("./ui/outlines.ts").IconGroup[];
  export default groups;
}

declare module "zzfx" {
  export const ZZFX: { volume: number; audioContext: AudioContext };
  export class ZZFXSound {
    constructor(parameters: number[]);
    play(): void;
  }
}
