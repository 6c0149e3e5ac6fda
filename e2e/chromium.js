import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));

/** With no browser named or on the PATH, Playwright uses its own. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)) };
