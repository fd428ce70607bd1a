import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { remembered } from "../shell/device.ts";
import { Button } from "../ui/button.tsx";
import { DownloadData } from "./download-data.tsx";
import { askToKeepSaves, type Risk, riskToSaves } from "./persistence.ts";
import "./saves-risk.css";

const DAY_MS = 86_400_000;
/** How long the title keeps quiet after a download or "Later". */
const QUIET_DAYS: Record<Risk, number> = { week: 3, space: 30 };
const quietUntil = remembered("saves-reminder");

function useRisk(): Risk | null {
  const { remote } = useApp();
  const [risk, setRisk] = useState<Risk | null>(null);
  useEffect(() => {
    if (remote) return;
    const read = (): Promise<void> => riskToSaves().then(setRisk);
    read().then(askToKeepSaves).then(read);
  }, []);
  return risk;
}

/** Says when this browser may clear the saves, if it may. */
export function SavesRisk(): VNode | null {
  const { text } = useApp();
  const risk = useRisk();
  return risk && <p class="notice">{text.say(`web.saves.${risk}`)}</p>;
}

/** The same on the title, with the download, every so often. */
export function SavesReminder(): VNode | null {
  const { text } = useApp();
  const risk = useRisk();
  const [isQuiet, setQuiet] = useState(Number(quietUntil.get()) > Date.now());
  if (!risk || isQuiet) return null;
  const dismiss = (): void => {
    quietUntil.set(String(Date.now() + QUIET_DAYS[risk] * DAY_MS));
    setQuiet(true);
  };
  return (
    <div class="panel saves-reminder">
      <p>{text.say(`web.saves.${risk}`)}</p>
      <DownloadData onDone={dismiss} />
      <Button onClick={dismiss}>{text.say("web.saves.later")}</Button>
    </div>
  );
}
