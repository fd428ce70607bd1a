import type { Browser } from "playwright-core";

/** Gives a function that reads the CPU seconds used so far by all of a browser's processes. */
export async function browserCpuSeconds(browser: Browser): Promise<() => Promise<number>> {
  const system = await browser.newBrowserCDPSession();
  return async () =>
    (await system.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}
