import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";

test("the packed command plays and serves from outside the checkout", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "weathergage-"));
  const run = (command, cwd = folder) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  const packed = run(`npm pack --silent --pack-destination "${folder}"`, ".");
  run(`npm install --prefix . --prefer-offline --no-audit --no-fund ./${packed}`);
  expect(run(`npx --no weathergage play "${resolve("assets/battles/02-the-teeth.json")}"`)).toContain("Swift");

  const { address, stop } = await host([], join(folder, "node_modules/weathergage/dist/host/weathergage.js"));
  try {
    await page.goto(address);
    await new Gm(page).openReady("The Teeth");
    await expect(page.getByRole("region", { name: "Helm" })).toContainText("Swift");
  } finally {
    stop();
    rmSync(folder, { recursive: true });
  }
});
