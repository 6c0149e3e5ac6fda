import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { png } from "../../tests/helpers/png.ts";
import { DUEL, Gm, test as base } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import { AMBUSH, showJoinCode } from "../helpers/players.ts";
import { startFirefox } from "./firefox.ts";
import { User } from "./user.ts";
import { startWebKit } from "./webkit.ts";

const [LAPTOP, PHONE] = [
  { width: 1366, height: 800 },
  { width: 450, height: 820 },
];
const PURPLE = [150, 40, 200];

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  const test = base.extend<{ user: User; size: typeof LAPTOP }>({
    size: [LAPTOP, { option: true }],
    user: async ({ size }, provide, info) => {
      const browser = await start(size);
      try {
        await provide(new User(browser));
        if (info.status !== "passed") writeFileSync(info.outputPath("screen.png"), await browser.screenshot());
      } finally {
        await browser.close();
      }
    },
  });

  test.describe(name, () => {
    test("a short battle is fought to its end, through a reload", async ({ user, address }) => {
      const victory = [{ side: "blue", text: "The Tern holds out.", survive: 2 }];
      await user.browser.goto(address);
      await user.open("duel.json", JSON.stringify({ ...DUEL, seed: 1, victory }));
      await user.click("Fire at Skua");
      await user.sees("[role=log]").toContain("Tern fires");
      for (const next of ["Skua", "Tern"]) {
        await user.settled();
        await user.click("End turn");
        await user.sees(".helm .name").toContain(next);
      }
      await user.settled();

      await user.browser.reload();
      await user.sees("[role=log]").toMatch(/Tern fires.*Skua coasts.*Round 2/);
      await user.browser.type("e");
      await user.sees(".helm .name").toContain("Skua");
      await user.settled();
      await user.browser.type("e");
      await user.sees(".victory").toContain("The Tern holds out.");
    });

    test("a map is imported, and is still there after a reload", async ({ user, address }) => {
      const showsMap = () =>
        expect
          .poll(async () => (await user.coloursAlong(20.5, 30.5, 31))[0])
          .toEqual(PURPLE.map((channel) => expect.closeTo(channel, -2)));
      await user.browser.goto(address);
      await user.open(
        "bay 60x40.png",
        png(3000, 2000, [PURPLE], () => new Uint8Array(3000)),
      );
      await user.click("Next: mark the water");
      await user.click("Use this map");
      await user.sees(".editor").toContain("Touch up");
      await showsMap();
      await user.settled();
      await user.browser.reload();
      await user.settled();
      await showsMap();
    });

    test("fog has soft edges", async ({ user, address }) => {
      await user.browser.goto(address);
      const fog = [{ x: 14, y: -100, width: 200, height: 200 }];
      await user.open("fog.json", JSON.stringify({ ...DUEL, wind: undefined, fog }));
      await user.settled();
      await expect(async () => {
        const reds = (await user.coloursAlong(-10.5, 5.5, 20.5)).map(([red]) => red);
        const [clear, fogged] = [reds[0], reds.at(-1)];
        expect(fogged - clear).toBeGreaterThan(40);
        const halfFogged = reds.filter((red) => Math.abs(red - (clear + fogged) / 2) < (fogged - clear) / 4);
        expect(halfFogged.length).toBeGreaterThan(7);
      }).toPass({ timeout: 45_000 });
    });

    test.describe(() => {
      test.use({ size: PHONE });

      test("a phone joins, fires, and has its seat again after a reload", async ({ user, page }) => {
        const { address, site, stop } = await host(["--lan"]);
        try {
          await page.goto(address);
          await page.locator(".gallery").waitFor();
          const gm = new Gm(page);
          await gm.open(AMBUSH);
          const code = await showJoinCode(gm);
          await user.browser.goto(`${site}join#${code}`);
          await user.click("Your name", "label");
          await user.browser.type("ines");
          await user.click("Join");
          await page.getByLabel("ines's station").selectOption("Tern: Port guns", { timeout: 45_000 });
          await gm.button("Close").click();
          await user.click("Fire at Skua");
          await expect(gm.log).toContainText("Tern fires 4 ballistas at Skua");

          await user.browser.reload();
          await user.sees(".station").toMatch(/Port guns/);
          await user.sees("[role=log]").toContain("Tern fires");
          await user.sees("body").not.toContain("Wraith");
        } finally {
          stop();
        }
      });
    });
  });
}
