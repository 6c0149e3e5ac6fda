import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/helpers/chromium.js";

export default defineConfig({
  testDir: "e2e",
  testIgnore: ["other-browsers/**", "services/**"],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1366, height: 768 },
    reducedMotion: "reduce",
    actionTimeout: 15_000,
    // Only the test of offline use needs the whole app fetched ahead.
    serviceWorkers: "block",
  },
});
