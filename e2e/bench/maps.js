import { randomFillSync } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { framesDuring, percentile } from "./measures.js";

const SQUARE = 100;

/** Sea and shore. The first `noisy` rows are all grain, which no compression can shrink. */
function coast(png, width, height, noisy) {
  const colours = Array.from({ length: 256 }, (_, shade) =>
    shade < 255 ? [30 + (shade & 7), 90 + ((shade >> 3) & 7), 150 + (shade >> 6)] : [190, 170, 120],
  );
  const row = new Uint8Array(width);
  return png(width, height, colours, (y) =>
    y < noisy ? randomFillSync(row) : row.fill(0).fill(255, Math.round(width * (0.7 + 0.1 * Math.sin(y / 500)))),
  );
}

async function importAndPan(report, page, name, path) {
  const button = (called) => page.getByRole("button", { name: called, exact: true });
  await button("Open a file").waitFor();
  const steps = await page.evaluateHandle(() => {
    const shares = new Set();
    const note = () => document.querySelector("progress") && shares.add(document.querySelector("progress").value);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    return shares;
  });
  // The gallery paints its own pictures first.
  await page.waitForTimeout(3000);
  const importing = await framesDuring(page, async () => {
    await page.locator(".gallery input[type=file]").first().setInputFiles(path);
    await button("Next: mark the water").waitFor({ timeout: 120_000 });
  });
  report(`${name}: read`, importing.reduce((sum, frame) => sum + frame) / 1000, "s");
  report("  longest frame meanwhile", Math.max(...importing), "ms", { atMost: 200 });
  report("  steps of progress shown", await steps.evaluate(({ size }) => size), "", { atLeast: 4 });
  await button("Next: mark the water").click();
  await page.waitForTimeout(500);
  const marking = await framesDuring(page, async () => {
    await page.locator(".viewer canvas").click();
    await page.waitForTimeout(500);
  });
  report("  a click on the water answered", Math.max(...marking), "ms", { atMost: 200 });
  await button("Use this map").click();
  await button("Touch up").waitFor();
  for (const key of "m++++++") await page.keyboard.press(key);
  await page.waitForTimeout(1500);
  await page.mouse.move(800, 500);
  await page.mouse.down();
  const panning = await framesDuring(page, async () => {
    for (let step = 0; step < 300; step++)
      await page.mouse.move(800 + 700 * Math.sin(step / 25), 500 + 400 * Math.sin(step / 40));
  });
  report("  panning: median frame", percentile(panning, 50), "ms", { atMost: 17.5 });
  report("  95th percentile", percentile(panning, 95), "ms");
}

/** Large maps, from the file picker to the board. */
export async function measure(report, { newPage, newHost, bundled }) {
  const { png } = await bundled("tests/helpers/png.ts");
  const resolution = { map_size: { x: 80, y: 60 }, pixels_per_grid: SQUARE };
  const maps = {
    [`12000×12000 ${SQUARE}ppi.png`]: () => coast(png, 12_000, 12_000, 4100),
    [`10205×3319 ${SQUARE}ppi.png`]: () => coast(png, 10_205, 3319, 500),
    "8000×6000.dd2vtt": () => JSON.stringify({ resolution, image: coast(png, 8000, 6000, 4650).toString("base64") }),
  };
  const folder = mkdtempSync(join(tmpdir(), "weathergage-"));
  try {
    for (const [name, make] of Object.entries(maps)) {
      const contents = make();
      writeFileSync(join(folder, name), contents);
      const page = await newPage();
      await page.goto(await newHost());
      await importAndPan(report, page, `${name}, ${Math.round(contents.length / 1e6)} MB`, join(folder, name));
      await page.close();
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
