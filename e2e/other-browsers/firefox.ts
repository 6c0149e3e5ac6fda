import { launch } from "puppeteer-core";
import { onPath } from "../helpers/programs.js";

/** Puppeteer's own preferences already turn off updates and reports. */
const QUIET = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "toolkit.telemetry.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** The installed Firefox. Playwright drives only a build of its own. */
export async function startFirefox(defaultViewport) {
  const executablePath = onPath("firefox-esr", "firefox");
  if (!executablePath) throw new Error("Install Firefox (on Debian: sudo apt install firefox-esr).");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport,
    timeout: 90_000,
    extraPrefsFirefox: QUIET,
    // A release build ignores the server of settings without this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, given?) => page.evaluate(script, given),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    upload: async (selector, path) => (await page.$(selector))!.uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
