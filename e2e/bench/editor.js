import { percentile } from "./measures.js";

const STROKES = 15;

/** From the lift of the pointer until the frame that shows it has been drawn. After input, a timer would wait for later frames. */
async function timed(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  const timing = await page.evaluateHandle(() => ({
    ms: new Promise((done) => {
      const finish = (began) =>
        requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now() - began)));
      addEventListener("pointerup", () => finish(performance.now()), { capture: true, once: true });
    }),
  }));
  await page.mouse.up();
  const ms = await timing.evaluate((pending) => pending.ms);
  await page.waitForTimeout(300);
  return ms;
}

/** Strokes on a generated archipelago. */
export async function measure(report, { newPage, address }) {
  const page = await newPage();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(address);
  await page.getByRole("button", { name: "empty sea" }).click();
  for (const name of ["Edit the map", "Archipelago", "Paint"]) await press(name);
  for (const shape of ["Brush", "Rectangle"]) {
    await press(shape);
    await page.waitForTimeout(1000);
    const times = [];
    for (let stroke = 0; stroke < STROKES; stroke++)
      times.push(await timed(page, [300 + 50 * stroke, 300], [600 + 50 * stroke, 500]));
    report(`${shape} stroke answered: median`, percentile(times, 50), "ms", { atMost: 100 });
  }
  await page.close();
}
