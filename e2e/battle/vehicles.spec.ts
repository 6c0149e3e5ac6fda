import { expect } from "@playwright/test";
import { test } from "../helpers/gm.ts";

test("an archer who cannot scratch a wagon shoots at its horses", async ({ gm, page }) => {
  await gm.openReady("The Pay Wagon");
  for (const key of ["e", "e", "e", "ArrowUp", "Enter", "e"]) await gm.press(key);
  await page.getByLabel("Aim at").selectOption({ label: "At an animal" });
  await gm.button(/^Attack Pay Wagon's draft horse/).click();
  await expect(gm.log).toContainText(/Bandit Chief .*draft horse/);
});

test("a skimmer pays toward its ballista, and fires a harpoon from it", async ({ gm }) => {
  await gm.openReady("The Glass Run");
  await gm.press("e");
  await gm.press("e");
  await gm.button("Harpoon").click();
  await gm.button("Light ballista 0/3").click();
  await expect(gm.button("Light ballista 1/3")).toBeVisible();
  await gm.press("t");
  await expect(gm.prompt).toContainText("with a harpoon");
  await gm.press("f");
  expect((await gm.unit("jackal")).state.harpoons).toBe(1);
});

test("a boat's workshop closes its leak on a good roll", async ({ gm, page }) => {
  await gm.openReady("Alder Reach");
  const leak = page.locator(".sheet").getByText(/^Leaking/);
  await expect(leak).toBeVisible();
  await gm.button("Type in real dice").click();
  await gm.button("Close the hole").click();
  await page.getByRole("dialog").getByRole("textbox").fill("1");
  await gm.press("Enter");
  await expect(leak).toBeHidden();
});

test("a rider gets off, and mounts again in the next round", async ({ gm }) => {
  await gm.open({
    ground: "land",
    units: [
      { id: "bay", name: "Bay", type: "mounts/horse", side: "blue", x: 0, y: 0, facing: "east", initiative: 5 },
      { id: "scout", name: "Scout", type: "creatures/character", side: "blue", aboard: "bay", initiative: 20 },
      { id: "bandit", type: "creatures/character", side: "red", x: 20, y: 0, initiative: 1 },
    ],
  });
  await gm.clickAt({ x: 0.5, y: 2.5 });
  expect((await gm.unit("scout")).aboard).toBeNull();
  for (const key of ["e", "e", "e"]) await gm.press(key);
  await gm.button(/^(Get on|Mount) Bay/).click();
  expect((await gm.unit("scout")).aboard).toMatchObject({ ship: "bay" });
});

test("feet short of an epic tile show on the preview and on the helm", async ({ gm, page }) => {
  await gm.openReady("The Narrows");
  await gm.press("ArrowUp");
  await expect(gm.prompt).toContainText("50 of 60 ft banked");
  await gm.press("Enter");
  await expect(page.getByRole("region", { name: "Helm" })).toContainText("50 of 60 ft banked");
});
