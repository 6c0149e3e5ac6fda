import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config.ts";

export default defineConfig(usual, {
  testDir: ".",
  testIgnore: [],
  outputDir: "../../test-results/other-browsers",
  timeout: 240_000,
  expect: { timeout: 45_000 },
  workers: 1,
});
