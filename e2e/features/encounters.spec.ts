import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { emptyCompany } from "../../src/company/company.ts";
import { enlist } from "../../src/company/roster.ts";
import { companyScene } from "../../src/company/scene.ts";
import { writeCompanyFile } from "../../src/formats/company/company-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { createUnit } from "../../src/rules/units/create-unit.ts";
import { test } from "../helpers/gm.ts";

/** One ship and no characters, whose trials are quick. */
function companyFile() {
  const empty = emptyCompany({ id: "c0ffee-3", name: "The Terns" }, 1);
  const tern = { type: "crewed/penteconter", x: 0, y: 0, facing: "east", traits: { name: "Tern" } } as const;
  const ship = createUnit(companyScene(empty, { books: BOOKS, yards: [] }), tern);
  return writeCompanyFile(enlist(empty, ship as any) as any);
}

test("a fight that is built for the company is under way in five clicks, and a cancelled one builds nothing", async ({
  gm,
  page,
}) => {
  // With the workers held back, no machine can finish before Cancel is pressed.
  await page.route(/trial-worker/, () => undefined);
  await gm.button("Next fight").click();
  const chooser = page.waitForEvent("filechooser");
  await gm.button("Open a company's file").click();
  await (
    await chooser
  ).setFiles({ name: "terns.json", mimeType: "application/json", buffer: Buffer.from(companyFile()) });
  await gm.button("Build the fight").click();
  await expect(page.getByRole("progressbar", { name: "Tuning" })).toBeVisible();
  await gm.button("Cancel").click();
  await expect(gm.button("Build the fight")).toBeFocused();
  await gm.button("Party").click();
  await page.unroute(/trial-worker/);

  const clicks = await page.evaluateHandle(() => {
    const counter = { count: 0 };
    addEventListener("click", () => counter.count++, { capture: true });
    return counter;
  });
  await gm.button("Next fight").click();
  await gm.button("Navy").click();
  await gm.button(/^Hard/).click();
  await gm.button("Build the fight").click();
  const card = page.getByRole("article");
  await expect(card).toContainText(/\d+% to win ± \d+/, { timeout: 60_000 });
  await expect(card).toContainText(/Typically \d+ rounds/);
  await expect(card).toContainText(/Tern is lost\s*\d+(%| in \d+)/);
  await expect(card.getByRole("img").locator("canvas")).toBeVisible();
  expect((await new AxeBuilder({ page }).include(".encounter").analyze()).violations).toEqual([]);
  const name = await card.getByRole("heading", { level: 3 }).textContent();
  await gm.button("Fight").click();

  const { battle } = await gm.timeline();
  expect((await clicks.jsonValue()).count).toBeLessThanOrEqual(5);
  expect(battle).toMatchObject({ name, phase: "fighting", round: 1, company: { id: "c0ffee-3" } });
  expect(battle.units.filter(({ initiative }) => initiative === null)).toEqual([]);
  expect(battle.units.filter(({ stance }) => !stance).map((unit) => unit.name)).toEqual(["Tern"]);
  await expect.poll(() => page.workers().length).toBe(0);
});
