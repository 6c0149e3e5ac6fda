import { expect } from "@playwright/test";
import { DUEL, test } from "../helpers/gm.ts";
import { openDisplay } from "../helpers/players.ts";

test("a route is plotted and sailed through a storm, a day is undone, and the TV follows without a secret", async ({
  gm,
  page,
}) => {
  await gm.open(DUEL);
  const { page: tv } = await openDisplay(gm);
  await page.keyboard.press("l");
  await page.locator("dialog.company").getByRole("button", { name: "Try the sample company" }).click();
  await gm.button("Voyage").click();
  const [side, table] = [page.getByLabel("The journey"), tv.getByLabel("The voyage")];

  await gm.button("Clear route").click();
  await gm.button("Marlin Roads").click();
  await expect(page.getByLabel("Route")).toContainText(/To Marlin Roads.*[\d,]+ miles, about \d+ days/);
  await side.getByLabel("Weather").selectOption("storm");
  await expect(table).toContainText("miles to Marlin Roads");
  await expect(page.getByLabel("The chart.")).toContainText("Shrike Rock");
  await expect(table).not.toContainText(/Shrike|Storm/);

  await gm.button("Sail ten days").click();
  await expect(table).toContainText(/Day 2.*Storm.*%.*Sailing master: Survival, DC 14/);
  await gm.button(/^Roll \(\d+%\)/).click();
  await expect(table).toContainText("against DC 14");

  await side.getByLabel("Event").selectOption("nothing");
  await side.getByText(/^Pace/).click();
  await side.getByLabel("Your own miles a day").fill("60");
  await gm.button("Sail ten days").click();
  await expect(table).toContainText("Day 12");
  await gm.button("Sail a day").click();
  await expect(table).toContainText("Day 13");
  const thirteenth = await table.innerText();
  await page.keyboard.press("Control+z");
  await expect(table).toContainText("Day 12");
  await gm.button("Sail a day").click();
  await expect(table).toHaveText(thirteenth, { useInnerText: true });

  await gm.button("Journal").click();
  await expect(page.getByText(/^In 10 days the company sails \d+ miles toward Marlin Roads/)).toBeVisible();
  await gm.button("Close").click();
  await expect(table).toBeHidden();
});
