import { expect } from "@playwright/test";
import { DUEL, test } from "../helpers/gm.ts";
import { AMBUSH, duplicateTab, newTab, openDisplay } from "../helpers/players.ts";

const TOMORROW = {
  ...DUEL,
  name: "Tomorrow",
  units: DUEL.units.map((unit) => ({ ...unit, name: `Next ${unit.name}` })),
};
const BRING = "Bring the players to this tab";

test.slow();

test("leaving safe mode in a second tab leaves the first in it, after a reload or when it is reopened", async ({
  gm,
  context,
  address,
}) => {
  const isSafe = async ({ page }) => {
    await expect(page.getByRole("button", { name: "Player-safe mode" })).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("#panels")).not.toContainText("Wraith");
  };
  await gm.open(AMBUSH);
  await gm.button("Players").click();
  await gm.button("Use this one").click();
  const second = await newTab(context, address);
  await isSafe(second);
  await second.button("Player-safe mode").click();
  for (const each of [gm, second]) await each.page.reload();
  await isSafe(gm);
  await expect(second.page.locator("#panels")).toContainText("Wraith");

  await gm.page.close();
  const reopened = await newTab(context, address);
  await isSafe(reopened);
  await reopened.button("Player-safe mode").click();
  await expect((await newTab(context, address)).page.locator("#panels")).toContainText("Wraith");
});

test("a second tab cannot lift the first one's curtain", async ({ gm, context, address }) => {
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  await gm.button("Curtain").click();
  const second = await newTab(context, address);
  await second.button("Curtain").click();
  await gm.page.reload();
  await expect(gm.button("Curtain")).toHaveAttribute("aria-pressed", "true");
  await expect(tv.page.getByText("The GM is preparing")).toBeVisible();

  await gm.page.close();
  await expect(tv.page.getByRole("status").last()).toHaveText(/Waiting for the GM/);
  const reopened = await newTab(context, address);
  await expect(tv.page.getByText("The GM is preparing")).toBeVisible({ timeout: 60_000 });
  await reopened.button("Curtain").click();
  await tv.settled();
});

test("a page that is reloaded or closed with the editor open comes back behind the curtain", async ({
  gm,
  context,
  address,
}) => {
  const openEditor = async () => {
    await gm.button("Editor").dblclick();
    await expect(gm.page.getByText("when you close the editor")).toBeVisible();
  };
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  const curtain = tv.page.getByText("The GM is preparing");
  await openEditor();
  await gm.button("Editor").click();
  await gm.page.reload();
  await expect(gm.button("Curtain")).toHaveAttribute("aria-pressed", "false");

  await openEditor();
  await gm.clickAt(await gm.middleOf("skua"));
  await gm.press("Delete");
  await gm.page.reload();
  await expect(curtain).toBeVisible();
  await expect(tv.order).toHaveText(["Tern", "Skua"]);
  await gm.button("Lift the curtain").click();
  await expect(tv.order).toHaveText(["Tern"]);

  await openEditor();
  await gm.page.close();
  await newTab(context, address);
  await expect(curtain).toBeVisible({ timeout: 60_000 });
});

test("the TV keeps to its tab after Duplicate Tab, and goes to the other only when it is brought", async ({ gm }) => {
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  const copy = await duplicateTab(gm);
  await copy.open(TOMORROW);
  const everShown = await tv.page.evaluateHandle(() => {
    const texts = new Set();
    new MutationObserver(() => texts.add(document.body.textContent)).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return texts;
  });
  await gm.page.reload();
  await gm.settled();
  await gm.press("f");
  await expect(tv.log).toContainText("Tern fires");
  expect(await everShown.evaluate((texts) => [...texts].join())).not.toContain("Next");

  await copy.button(BRING).click();
  await expect(tv.order).toHaveText(["Next Tern", "Next Skua"]);
  await tv.page.reload();
  await expect(tv.order).toHaveText(["Next Tern", "Next Skua"]);
  await expect(copy.button(BRING)).toBeHidden();
  await expect(gm.button(BRING)).toBeVisible();
});

test("the TV finds a reopened page, though the last one closed without a word", async ({ gm, context, address }) => {
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  // What a closing page posts is sometimes lost, and a page that crashes posts nothing.
  await gm.page.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
  await gm.page.close();
  const reopened = await newTab(context, address);
  await reopened.press("f");
  await expect(tv.log).toContainText("Tern fires", { timeout: 60_000 });
});
