import { expect } from "@playwright/test";
import { open } from "../../tests/helpers/files.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";

/** Has a method of the browser's throw, for as long as `window.broken` holds. What the error's own dialog needs is spared. */
function sabotage(page, owner: string, method: string) {
  return page.evaluate(
    ([name, key]) => {
      const [{ prototype }, world]: any[] = [window[name], window];
      const sound = prototype[key];
      world.broken = key;
      prototype[key] = function (...given) {
        const spared = this.className === "panel crash" || (key === "createElementNS" && given[1] !== "dl");
        if (world.broken === key && !spared) throw new Error(`${key} is broken`);
        return sound.apply(this, given);
      };
    },
    [owner, method],
  );
}

// The `gm` fixture would fail the test for the very errors that it causes.
test("an unexpected error keeps the battle, offers its file and lets play go on", async ({ page, address }) => {
  await page.goto(address);
  await expect(page.locator(".gallery")).toBeVisible();
  const gm = new Gm(page);
  await gm.open(DUEL);
  await gm.button("End turn").click();
  const dialog = page.getByRole("dialog", { name: "Something went wrong" });

  // In the machine, in a panel's effect, in its rendering, in the board, and in a promise.
  const crashes = {
    "toSpliced is broken": () => sabotage(page, "Array", "toSpliced").then(() => gm.button("End turn").click()),
    "showModal is broken": () => sabotage(page, "HTMLDialogElement", "showModal").then(() => page.keyboard.press("?")),
    "createElementNS is broken": () =>
      sabotage(page, "Document", "createElementNS").then(() => page.keyboard.press("?")),
    "drawImage is broken": () =>
      sabotage(page, "CanvasRenderingContext2D", "drawImage").then(() => page.keyboard.press("d")),
    "A promise is broken": () => page.evaluate(() => void Promise.reject(new Error("A promise is broken"))),
  };
  for (const [cause, bringAbout] of Object.entries(crashes)) {
    const before = await gm.timeline();
    await bringAbout();
    await expect(dialog).toContainText(cause);
    await page.evaluate(() => Reflect.set(window, "broken", null));
    expect(open(await gm.downloaded("Export the battle")).timeline.entries).toEqual(before.entries);
    await gm.button("Carry on").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    // A turn ends only once the machine has taken the order, and the board has played it.
    await gm.button("End turn").click();
    expect((await gm.timeline()).cursor).toBe(before.cursor + 1);
  }

  const { cursor } = await gm.timeline();
  await crashes["A promise is broken"]();
  await gm.button("Undo the last step").click();
  expect((await gm.timeline()).cursor).toBe(cursor - 1);
});
