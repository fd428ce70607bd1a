import type { VNode } from "preact";
import type { RpgView } from "../../rpg/view.ts";
import type { WingsCommand } from "../../wings/commands.ts";

interface AloftProps {
  flight: NonNullable<RpgView["flight"]>;
  send?(moves: WingsCommand[]): Promise<void>;
}

export function Aloft(_props: AloftProps): VNode | null {
  return null;
}
