import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config.ts";

export default defineConfig(usual, {
  testDir: ".",
  testIgnore: [],
  use: { ignoreHTTPSErrors: true },
  outputDir: "../../test-results/services",
});
