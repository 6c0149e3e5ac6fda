// Makes sure that the browser tests have a Chromium that starts, and downloads Playwright's own if there is none.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/helpers/chromium.js";

const ADVICE = "Install Chromium or Chrome (on Debian: sudo apt install chromium), or set CHROMIUM to the path of one.";

function starts() {
  return chromium.launch(launchOptions).then(
    (browser) => browser.close().then(() => true),
    () => false,
  );
}

function download() {
  console.log("Downloading Chromium for the browser tests…");
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  // On a failure it prints pages of stack traces.
  return (
    spawnSync(process.execPath, [playwright, "install", "--only-shell", "chromium"], { stdio: "ignore" }).status === 0
  );
}

async function fault() {
  if (await starts()) return null;
  if (launchOptions.executablePath) return `${launchOptions.executablePath} does not start.`;
  if (!download()) return "The browser tests need Chromium, and it could not be downloaded.";
  return (await starts()) ? null : "The downloaded Chromium does not start, perhaps for want of a system library.";
}

const found = await fault();
if (found) {
  console.error(`${found} ${ADVICE}`);
  process.exitCode = 1;
}
