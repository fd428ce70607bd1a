/** When this browser may clear the saves: once space runs low, or after a week without a visit. */
export type Risk = "space" | "week";

let granted: Promise<boolean> | undefined;

/** Asks once a visit. Firefox puts the question to the player, so the answer may never come. */
export function askToKeepSaves(): Promise<boolean> {
  // Plain HTTP has no `navigator.storage`.
  granted ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return granted;
}

/** Null where the browser has promised to keep them. */
export async function riskToSaves(): Promise<Risk | null> {
  // Every browser on an iPhone is Safari underneath. Only an app on the home screen or the Dock is spared its rule.
  const isSafariTab = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  if (isSafariTab) return "week";
  return (await navigator.storage?.persisted?.().catch(() => false)) ? null : "space";
}
