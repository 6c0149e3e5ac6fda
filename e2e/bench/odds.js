import { readdirSync, readFileSync } from "node:fs";
import { framesDuring, percentile } from "./measures.js";

const FOLDER = "assets/battles";
const SAMPLE_MS = 2000;

/** Notes when the button is pressed, and each count of runs that the dialog then shows. */
function watch(page) {
  return page.evaluateHandle(() => {
    const record = { pressed: 0, shown: [] };
    addEventListener("pointerdown", () => (record.pressed = performance.now()), { capture: true, once: true });
    new MutationObserver(() => {
      const runs = Number(document.querySelector(".findings")?.dataset.runs);
      if (runs > (record.shown.at(-1)?.runs ?? 0)) record.shown.push({ runs, at: performance.now() });
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-runs"] });
    return record;
  });
}

/** Each ready battle in a new page, so that the dialog and its worker are fetched and compiled on the clock. */
export async function measure(report, { newPage, newHost }) {
  const frames = [];
  for (const file of readdirSync(FOLDER)) {
    const { name } = JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"));
    const page = await newPage();
    await page.goto(await newHost());
    await page.locator(".gallery .cards b").getByText(name, { exact: true }).click();
    // A first visit also fetches the offline copy, which would share the processor.
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    const record = await watch(page);
    await page.getByRole("button", { name: "Odds", exact: true }).click();
    await page.waitForFunction(({ shown }) => shown.length > 0, record, { polling: 100 });
    frames.push(...(await framesDuring(page, () => page.waitForTimeout(SAMPLE_MS))));
    await page.waitForFunction(({ shown }) => shown.length > 1, record, { polling: 100 });
    const { pressed, shown } = await record.jsonValue();
    const [first, last] = [shown[0], shown.at(-1)];
    report(`${name}: first odds`, first.at - pressed, "ms", { atMost: 1000 });
    report("  then", (1000 * (last.runs - first.runs)) / (last.at - first.at), "runs/s");
    await page.close();
  }
  report("Frames while the odds are fought: 95th percentile", percentile(frames, 95), "ms", { atMost: 100 });
}
