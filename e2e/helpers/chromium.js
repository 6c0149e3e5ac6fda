import { existsSync } from "node:fs";
import { onPath } from "./programs.js";

/** macOS and Windows keep Chrome off the PATH. */
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
];

const installed =
  onPath("chromium", "chromium-browser", "google-chrome") ?? USUAL_PLACES.find((path) => existsSync(path));

/** With no browser named or installed, Playwright uses its own. An empty `CHROMIUM` asks for that one too. */
function optionsFor(program) {
  return { executablePath: (process.env.CHROMIUM ?? program) || undefined };
}

/** The tests prefer the headless shell, which has no windows to set up and so saves a second or two in each. */
export const launchOptions = optionsFor(onPath("chromium-headless-shell") ?? installed);

/** The benchmarks time the browser that people use. */
export const benchLaunchOptions = optionsFor(installed);
