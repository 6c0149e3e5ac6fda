import { expect, test } from "@playwright/test";
import { afterDoubleClickTime } from "../helpers/double-click.ts";
import { DUEL, Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import { joinAs, joinCode, phoneAt } from "../helpers/players.ts";

const TAM = {
  id: "Tam",
  name: "Tam",
  type: "creatures/character",
  side: "blue",
  aboard: "tern",
  initiative: 30,
  skills: { survival: 4 },
};

test("a player takes an office, gives its order with his own dice, and has its post in the ship's turn", async ({
  page,
  browser,
}) => {
  const served = await host(["--lan"]);
  try {
    await page.goto(served.address);
    await page.locator(".gallery").waitFor();
    const gm = new Gm(page);
    await gm.open({
      ...DUEL,
      settings: { officers: true },
      secrets: { players: ["blue"] },
      units: [...DUEL.units, TAM],
    });
    const phone = await joinAs(await phoneAt(browser, served.site, await joinCode(gm)), "Ana");
    const tap = async (...names) => {
      for (const name of names) {
        await afterDoubleClickTime();
        await phone.button(name).tap();
      }
    };

    await tap("Tam", "Sailing master");
    await expect(page.getByRole("region", { name: "Sailing master's orders" })).toContainText(/Skua: \d+ ft, in range/);
    await gm.button(/^Epic scale/).click();
    const isShipOnMap = async () => {
      const [[x, y], map] = [
        await phone.pixelOf(await gm.middleOf("tern")),
        await phone.page.locator(".map-area").boundingBox(),
      ];
      return x > map.x && x < map.x + map.width && y > map.y && y < map.y + map.height;
    };
    await expect(phone.button("Walk")).toBeDisabled();
    await expect.poll(isShipOnMap).toBe(true);
    await gm.button("Undo").click();
    await tap("Tam's sheet", "Options");
    await phone.page.getByLabel("I roll my own dice").tap();
    await tap("Close", "Put the helm over");
    await expect(phone.page.getByText("70% to succeed")).toBeInViewport({ ratio: 1 });
    await expect(phone.page.getByText("10% to miss by 5")).toBeInViewport({ ratio: 1 });
    await tap("Give the order", "Type it in");
    await phone.page.getByLabel("Total").fill("13");
    await tap("Use it", "End turn", "Hard to port", "Move");
    await expect(gm.log).toContainText("Tern swings hard to port on Tam's order.");
  } finally {
    served.stop();
  }
});
