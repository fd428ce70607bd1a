import { useRef, useState } from "preact/hooks";
import { sameCommand } from "../../play/presenters/adventure/actions.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { Option, RpgView } from "../../rpg/view.ts";

/** What is under the pointer, the focus or a held finger in a duel: a card, or a sign that stands for a sentence. */
export type Aim = { command: RpgCommand } | { sentence: string };
export type OnAim = (aim: Aim | null) => void;

/** A finger that stays this long is reading a card, and does not play it. */
const LONG_PRESS_MS = 450;

/** A card stays aimed at from round to round, with fresh numbers. A sentence lasts only as long as its view. */
export function useAim(view: RpgView): { option: Option | null; sentence: string | null; onAim: OnAim } {
  const [state, setState] = useState<{ view: RpgView; aim: Aim | null }>({ view, aim: null });
  if (!view.duel) state.aim = null;
  const { aim } = state;
  const option = aim && "command" in aim && view.options.find(({ command }) => sameCommand(command, aim.command));
  return {
    option: option || null,
    sentence: aim && "sentence" in aim && state.view === view ? aim.sentence : null,
    onAim: (next) => setState({ view, aim: next }),
  };
}

interface AimHandlers {
  onPointerEnter(event: PointerEvent): void;
  onPointerLeave(event: PointerEvent): void;
  onFocus(event: { currentTarget: Element }): void;
  onBlur(): void;
}

/** A finger leaves as soon as it lifts, so what it aimed at stays on show. */
export function aimHandlers(aim: Aim, onAim: OnAim | undefined): AimHandlers {
  return {
    onPointerEnter: () => onAim?.(aim),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && onAim?.(null),
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible, [data-input="gamepad"] *') && onAim?.(aim),
    onBlur: () => onAim?.(null),
  };
}

interface PressHandlers {
  onPointerDown(event: PointerEvent): void;
  onContextMenu(event: Event): void;
  onClick(event: MouseEvent): void;
}

/** Calls `onPress` for a click, a key or a short tap, and not for a long press. */
export function useShortPress(onPress: (byTouch: boolean) => void): PressHandlers {
  const touchedAt = useRef<number | null>(null);
  return {
    onPointerDown: ({ pointerType, timeStamp }) => {
      touchedAt.current = pointerType === "touch" ? timeStamp : null;
    },
    onContextMenu: (event) => touchedAt.current !== null && event.preventDefault(),
    onClick({ detail, timeStamp }) {
      const since = detail > 0 ? touchedAt.current : null;
      if (since === null || timeStamp - since < LONG_PRESS_MS) onPress(since !== null);
    },
  };
}
