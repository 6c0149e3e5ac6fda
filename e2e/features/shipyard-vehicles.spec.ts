import { expect } from "@playwright/test";
import { DUEL, test } from "../helpers/gm.ts";

const own = (gm) => gm.page.locator(".vehicle-list section", { hasText: "Your designs" }).getByRole("button");

/** As slowly as a hand does it, so that the screen has changed before the second click. */
async function doubleClick({ page }, button, changed) {
  await button.click();
  await changed.waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a stock ship has its spare hands, whether it is added from the shipyard or copied there", async ({
  gm,
  page,
}) => {
  await gm.openEmptySea();
  await gm.button("Shipyard").click();
  await gm.button("Brigantine").click();
  await gm.button("Add to the battle").click();
  await gm.clickAt({ x: 0, y: 0 });
  expect((await gm.unit("brigantine-1")).state.spareHands).toBe(6);

  await gm.button("Shipyard").click();
  await gm.button("Copy it to your designs").click();
  await gm.button("Repairs and downtime").click();
  await expect(page.getByRole("dialog").getByLabel("Spare hands")).toHaveValue("6");
});

test("a double click deletes one vehicle, which the bin or a backup gives back", async ({ gm, page }) => {
  const shipyard = () => page.locator(".gallery").getByRole("button", { name: "Shipyard" }).click();
  await shipyard();
  for (const name of ["Sloop", "Karve"]) {
    await gm.button(name).click();
    await gm.button("Copy it to your designs").click();
  }
  await gm.button("Close").click();
  const backup = await gm.downloaded("Back up everything");
  const deleteSloop = async () => {
    await gm.button("My sloop").click();
    await doubleClick(gm, gm.button("Delete it"), gm.button("Bin (1)"));
    await expect(gm.button("Bin (1)")).toBeVisible();
    await expect(own(gm)).toHaveText(["My karve"]);
  };
  const restoreBackup = async () => {
    await gm.button("Close").click();
    await gm.pickFile(backup, "backup.jsonl");
    await expect(page.getByRole("alert")).toContainText("Restored 1 design.");
    await gm.button("Dismiss").click();
    await shipyard();
    await expect(own(gm)).toHaveText(["My karve", "My sloop"]);
  };
  const bin = page.getByRole("dialog", { name: "Deleted designs" });

  await shipyard();
  await deleteSloop();
  await page.reload();
  await shipyard();
  await gm.button("Bin (1)").click();
  await gm.button("Restore My sloop").click();
  await bin.getByRole("button", { name: "Close" }).click();
  await deleteSloop();
  await restoreBackup();

  await deleteSloop();
  await gm.button("Bin (1)").click();
  await gm.button("Empty the bin").click();
  await expect(bin).toContainText("The bin is empty");
  await bin.getByRole("button", { name: "Close" }).click();
  await restoreBackup();
});

test("a double click deletes one battle", async ({ gm, page }) => {
  for (const name of ["First", "Second", "Third", "Fourth"]) await gm.open({ ...DUEL, name });
  await gm.button("Battles").click();
  await expect(page.locator(".stored b")).toHaveCount(4);
  // The first deletion brings up the bin's buttons, which may move the list.
  await gm.button("Delete").last().click();
  await gm.button("Bin (1)").waitFor();
  await doubleClick(gm, gm.button("Delete").nth(1), gm.button("Bin (2)"));
  await gm.button("Duplicate").first().click();
  await expect(page.locator(".stored b")).toHaveText(["Fourth (copy)", "Fourth", "Second"]);
});
