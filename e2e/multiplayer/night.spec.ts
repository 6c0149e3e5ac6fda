import { expect } from "@playwright/test";
import { DUEL, test } from "../helpers/gm.ts";
import { openDisplay } from "../helpers/players.ts";

test("night falls on the TV, and a ship that puts out her lanterns leaves it", async ({ gm }) => {
  const [tern, skua] = DUEL.units;
  await gm.open({ ...DUEL, units: [{ ...tern, y: 40 }, skua], secrets: { players: ["red"] } });
  const tv = await openDisplay(gm);
  const brightness = () =>
    tv.page.locator("#board").evaluate((canvas: any) => {
      const [red, green, blue] = canvas.getContext("2d").getImageData(2, 2, 1, 1).data;
      return red + green + blue;
    });
  await expect.poll(brightness).toBeGreaterThan(150);

  await gm.button("Settings").click();
  await gm.page.getByRole("combobox", { name: /^Light/ }).selectOption("dark");
  await gm.button("Close").click();
  await expect.poll(brightness).toBeLessThan(100);
  await expect(tv.order).toHaveText(["Tern", "Skua"]);

  await gm.button(/^Lanterns/).click();
  await expect(tv.order).toHaveText(["Skua"]);
});
