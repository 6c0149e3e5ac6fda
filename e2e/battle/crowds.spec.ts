import { expect } from "@playwright/test";
import { crowdedGalley } from "../bench/battles.js";
import { test } from "../helpers/gm.ts";

const PEOPLE = 100;

test("the people of a still deck are drawn as one picture, which follows a move and an undo", async ({ gm, page }) => {
  await gm.open(crowdedGalley(PEOPLE));
  await gm.press("0");
  const { id } = (await gm.scene()).battle.units.find(({ aboard }) => aboard && !aboard.below)!;
  const board = page.locator("#board");
  await board.evaluate((canvas: any) => {
    const context = canvas.getContext("2d");
    const { clearRect, drawImage } = context;
    context.clearRect = (...given) => ((canvas.imagesInFrame = 0), clearRect.apply(context, given));
    context.drawImage = (...given) => (canvas.imagesInFrame++, drawImage.apply(context, given));
  });
  const imagesInFrame = async () => {
    await gm.press("a", "d");
    return board.evaluate((canvas: any) => canvas.imagesInFrame);
  };
  /** Sampled beside the initials, where a counter has its side's colour. Planks and sea are far less red. */
  const hasRedCounter = async ({ x, y }) =>
    board.evaluate(
      (canvas: any, [left, top]) => {
        const [red, green] = canvas.getContext("2d").getImageData(left, top, 1, 1).data;
        return red > green + 90;
      },
      await gm.pixelOf({ x, y: y - 0.29 }),
    );
  const expectCounter = async (at, notAt) => {
    await expect.poll(imagesInFrame).toBeLessThan(PEOPLE / 2);
    await expect.poll(async () => [await hasRedCounter(at), await hasRedCounter(notAt)]).toEqual([true, false]);
  };

  const before = await gm.middleOf(id);
  await gm.press("ArrowLeft", "Enter", "0");
  const after = await gm.middleOf(id);
  await expectCounter(after, before);
  await gm.press("Control+z", "0");
  await expectCounter(before, after);
});
