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
export const launchOptions = { executablePath: (process.env.CHROMIUM ?? installed) || undefined };
