import { type Browser, launch } from "puppeteer-core";
import { DESKTOP, findBrowser } from "./browser.ts";

const NAMES = ["firefox-esr", "firefox", "firefox.exe"];

/** Firefox calls home for many reasons. With no name lookups it can reach only the loopback address of a test. */
const NO_BACKGROUND_NETWORKING = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.prefetch-next": false,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "security.remote_settings.crlite_filters.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** The system's Firefox. Playwright drives only its own build, so this is Puppeteer, over WebDriver BiDi. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: "firefox",
    timeout: 120_000,
    defaultViewport: DESKTOP.viewport,
    executablePath: findBrowser("Firefox", NAMES, "firefox-esr"),
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, "intl.accept_languages": "en", "ui.prefersReducedMotion": 1 },
    // A release build heeds "services.settings.server" only with this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
}
