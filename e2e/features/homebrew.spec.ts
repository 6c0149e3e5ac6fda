import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { FLEET } from "../../tests/helpers/homebrew-ships.ts";
import { test } from "../helpers/gm.ts";

const own = (page) => page.locator(".vehicle-list section", { hasText: "Your designs" }).getByRole("button");
const report = (page) => page.getByRole("dialog", { name: "6 vehicles imported" });

test("homebrew that is dropped on a battle is reported on, and then fights in it", async ({ gm, page }) => {
  const foe = {
    id: "skua",
    name: "Skua",
    type: "crewed/karve",
    side: "red",
    x: 0,
    y: 0,
    facing: "east",
    initiative: -9,
  };
  await gm.open({ wind: { toward: "east" }, units: [foe] });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "fens.json"));
    return transfer;
  }, JSON.stringify(FLEET));
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect(report(page).getByRole("region", { name: "Cinder" })).toContainText("No dimensions are given");
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  await report(page).getByRole("button", { name: "Heron" }).click();
  await expect(page.getByRole("article", { name: "Stat block" })).toContainText("It floats in two feet of water.");
  await page.getByLabel("Side", { exact: true }).selectOption("blue");
  await gm.button("Add to the battle").click();
  await gm.clickAt({ x: 6, y: 12 });
  await gm.press("Escape");
  await gm.button("End turn").click();
  await gm.button("Fire at Skua").click();
  await expect(gm.log).toContainText("Heron fires 2 eel spears at Skua");
  const { battle } = await gm.timeline();
  await page.reload();
  expect((await gm.timeline()).battle).toEqual(battle);
});

test("homebrew is picked in the shipyard, and the report can take it all back", async ({ gm, page }) => {
  await gm.button("Shipyard").first().click();
  const chooser = page.waitForEvent("filechooser");
  await gm.button("Import").click();
  const buffer = Buffer.from(JSON.stringify(FLEET));
  await (await chooser).setFiles({ name: "fens.json", mimeType: "application/json", buffer });
  await expect(own(page)).toHaveCount(6);
  await gm.button("Undo the import").click();
  await expect(report(page)).toBeHidden();
  await expect(own(page)).toHaveCount(0);
});
