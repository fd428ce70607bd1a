import type { Text } from "../text.ts";

const HOUR = 3600_000;

interface Timed {
  phase: "waiting" | "open" | "closed";
  opensAt: number | null;
  closesAt: number | null;
}

/** Minutes and seconds, as "4:07". */
function countdown(text: Text, ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${text.number(Math.floor(seconds / 60))}:${text.number(Math.floor((seconds % 60) / 10))}${text.number(seconds % 10)}`;
}

/** When a challenge opens or closes: as a countdown in the last hour, and as a date before. */
export function challengeTiming(text: Text, { phase, opensAt, closesAt }: Timed, now: number): string {
  if (phase === "closed") return text.say("desk.timing.closed");
  const [event, at] = phase === "waiting" ? (["opens", opensAt] as const) : (["closes", closesAt] as const);
  if (at === null) return text.say("desk.timing.open");
  return at - now > HOUR
    ? text.say(`desk.timing.${event}-at`, { time: text.date(at) })
    : text.say(`desk.timing.${event}-in`, { time: countdown(text, at - now) });
}

/** A time on this device's clock, as "2026-12-25T14:05": what a date field holds and a spreadsheet sorts. */
export function localTime(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
