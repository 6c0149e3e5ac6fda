import { expect, test } from "@playwright/test";
import { Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import { joinCode, phoneAt } from "../helpers/players.ts";

test("the sample company rests and is repaired, while a player follows it on a phone", async ({ page, browser }) => {
  const served = await host(["--lan"]);
  try {
    await page.goto(served.address);
    const gm = new Gm(page);
    await gm.openEmptySea();
    const phone = await phoneAt(browser, served.site, await joinCode(gm));
    await gm.button("Battles").click();
    await gm.button("Try the sample company").click();
    const setHp = async (name, hp) => {
      await page.getByRole("listitem", { name }).getByLabel("HP", { exact: true }).fill(hp);
      await page.keyboard.press("Enter");
    };
    await setHp("Maren", "5");

    await phone.page.getByLabel("Your name").fill("Ann");
    await phone.button("Join").tap();
    await phone.button("Maren").tap();
    const company = phone.page.getByRole("region", { name: "Your company" });
    await expect(company).toContainText("Surgeon of Heron");
    await gm.button("Rest").click();
    await gm.button("Take a short rest").click();
    await phone.button(/Spend a hit die/).tap();
    await expect(company).toContainText("Maren spends 1 hit die");
    await expect(page.getByRole("row", { name: "Maren" }).getByLabel("4 of 5 left")).toBeVisible();
    await phone.isAccessible();

    await gm.button("Fleet").click();
    await setHp("Heron", "220");
    await gm.button("Port").click();
    await gm.button("Make ready 800 gp · 2 days").dblclick();
    await expect(company).toContainText("Day 3 · 2,624 gp");
    await expect(company).toContainText("38 / 38 HP");
    await phone.button("Journal").tap();
    await expect(company).toContainText("The yard makes Heron whole again.");
    await expect(company).not.toContainText("stolen");
    await gm.button("Undo").last().click();
    await expect(company).toContainText("Day 1 · 3,504 gp");

    await gm.button("Join the battle").click();
    await phone.button("Maren's sheet").tap();
    await phone.button("Company").tap();
    await phone.button("Battle").tap();
    await expect(company).toBeHidden();
  } finally {
    served.stop();
  }
});
