import { expect } from "@playwright/test";
import { embedImages, pictureId } from "../../src/formats/embedded-images.ts";
import { DataFolder } from "../../src/host/server/data-folder.ts";
import { png } from "../../tests/helpers/png.ts";
import { accessibilityFaults } from "../helpers/faults.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";

const screen = ({ page }) => page.locator("dialog.company");
const press = (gm, name) => screen(gm).getByRole("button", { name, exact: true }).click();

test("a company is founded from a side, and outlasts its browser with its undo and its pictures", async ({
  gm,
  page,
  browser,
  served,
}) => {
  const bytes = png(40, 20, [[255, 0, 255]]);
  const picture = pictureId(bytes);
  const ada = {
    id: "ada",
    name: "Ada",
    type: "creatures/character",
    side: "blue",
    hp: 30,
    aboard: "tern",
    portrait: { picture },
  };
  await gm.open(
    JSON.parse(embedImages(JSON.stringify({ ...DUEL, units: [...DUEL.units, ada] }), new Map([[picture, bytes]])).text),
  );
  await gm.press("l");
  await screen(gm).getByRole("button", { name: "Found it from Blue" }).dblclick();
  await press(gm, "Party");
  await screen(gm).getByLabel("Ada's office").selectOption("Bosun");
  await expect(screen(gm).getByRole("status")).toHaveText("Ada is now Tern's bosun.");
  expect(await accessibilityFaults(page, "dialog.company")).toEqual([]);
  await press(gm, "Purse");
  await screen(gm).getByLabel("Amount").fill("12 gp 5 sp");
  await screen(gm).getByRole("button", { name: "Receive", exact: true }).dblclick();
  await expect(screen(gm).getByRole("row")).toHaveCount(2);
  await expect
    .poll(async () => (await new DataFolder(served.data).heads("companies")).map(({ standing }) => standing))
    .toEqual(["Day 1, 12 gp 5 sp"]);

  const other = new Gm(await browser.newPage());
  await other.page.goto(served.address);
  await other.button("Company").click();
  await expect(screen(other).getByLabel("Ada's office")).toHaveValue("bosun");
  await other.page.keyboard.press("Control+z");
  await press(other, "0 gp");
  await press(other, "Companies");
  const text = await other.downloaded("Export");
  expect(Object.keys(JSON.parse(text).pictures)).toEqual([picture]);
  await other.page.close();

  await press(gm, "Close");
  await gm.pickFile(text, "Tern.company.json");
  await press(gm, "0 gp");
  await press(gm, "Companies");
  await expect(screen(gm).locator(".company-list li")).toHaveCount(1);
});
