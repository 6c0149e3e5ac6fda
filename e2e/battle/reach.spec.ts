import { expect } from "@playwright/test";
import { accessibilityFaults } from "../helpers/faults.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";
import { staticHost } from "../helpers/static-host.js";

test("the build works under any base path, and asks for nothing outside it", async ({ page }) => {
  const { address, stop } = await staticHost();
  const strays: string[] = [];
  page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(address) || strays.push(request.url()),
  );
  page.on("response", (response) => response.ok() || strays.push(response.url()));
  try {
    const gm = new Gm(page);
    await page.goto(address);
    await gm.openReady("The Boom");
    await gm.press("e");
    await expect(gm.log).toContainText("Otter coasts");
    expect(strays).toEqual([]);
  } finally {
    stop();
  }
});

/** Boarding, the shipyard, imports, the odds and the players' own screens are checked where they are tested. */
test("no screen has a serious accessibility fault", async ({ gm, page }) => {
  const check = async (part?: string) => expect.soft(await accessibilityFaults(page, part)).toEqual([]);
  const checkPages = async (part, names) => {
    for (const name of names) {
      await page.locator(part).getByRole("button", { name, exact: true }).click();
      await check(part);
    }
  };
  await check();
  await gm.openReady("First Broadside");
  await gm.press("ArrowUp");
  await check();
  await checkPages(".sheet", ["Stats", "Damage", "Edit"]);
  for (const tool of [/^Add a ship/, "Area effect", "Help and keys", "Settings", "Players"]) {
    await gm.button(tool).click();
    await check("dialog");
    await gm.press("Escape");
  }
  await gm.button("Type in real dice").click();
  await gm.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "f");
  await check("dialog");
  await gm.press("Escape");
  await gm.button("Type in real dice").click();
  await gm.press("m");
  await checkPages(".editor", ["Map", "Paint", "Weather", "Units", "Story"]);
  await gm.press("m", "e", "p");
  await check(".replay");

  await gm.press("b");
  await check(".own-battles");
  await gm.button("Earlier versions").first().click();
  await check(".versions");
  await gm.press("Escape");
  await gm.openReady("Over the Rail");
  await gm.button("Crew").click();
  await gm.press("e");
  await check();

  await gm.open({ ...DUEL, units: [DUEL.units[0], { ...DUEL.units[1], hp: 1 }] });
  await gm.press("e");
  await check(".victory");
});

for (const [name, width, height, text] of [
  ["a tablet held upright", 820, 1180, 100],
  ["a small tablet on its side", 1024, 700, 100],
  ["a laptop", 1366, 768, 100],
  ["a 4K TV", 3840, 2160, 100],
  ["a desktop at 200% text", 1920, 1080, 200],
  ["a laptop at 200% text", 1366, 768, 200],
] as const)
  test(`on ${name}, every control is on screen and none covers another`, async ({ gm, page }) => {
    await page.setViewportSize({ width, height });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: (16 * text) / 100 } });
    await page.reload();
    await expect(page.locator(".gallery")).toBeVisible();
    await gm.open(DUEL);
    const hidden = await page
      .locator(":is(.toolbar, .helm, .wind-rose, .scale, .turn-order) :is(button, select), .side summary:has(h1, h2)")
      .evaluateAll((controls) =>
        controls
          .filter((control) => {
            const box = control.getBoundingClientRect();
            return !control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
          })
          .map((control) => control.ariaLabel ?? control.textContent),
      );
    expect(hidden).toEqual([]);
  });

test("with motion off, an idle battle draws nothing", async ({ gm, page }) => {
  await gm.open(DUEL);
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const next = () => new Promise((done) => requestAnimationFrame(done));
      const first = requestAnimationFrame(() => {});
      for (let frame = 0; frame < 10; frame++) await next();
      return requestAnimationFrame(() => {}) - first - 11;
    });
  await expect.poll(framesAskedFor).toBe(0);
  await gm.button("Settings").click();
  await page.getByLabel("Moving water and animations").check();
  await expect.poll(framesAskedFor).toBeGreaterThan(0);
});
