// What an open page costs as the evening goes on.
import { fleetBattle } from "./battles.js";
import { openBattle } from "./measures.js";

/** An order every six seconds, and three to a turn. */
const TURNS_AN_HOUR = 200;
/** The browser's share of the heap wanders by a megabyte between readings, which would drown one hour's growth. */
const HOURS = 3;
const IDLE_MS = 3000;

/** In MB, once the garbage is gone. */
async function liveHeap(page) {
  const session = await page.context().newCDPSession(page);
  // The browser holds on to recent pictures until it is short of memory, and frees them over several collections.
  await session.send("Memory.simulatePressureNotification", { level: "critical" });
  for (let pass = 0; pass < 4; pass++) {
    await page.waitForTimeout(500);
    await session.send("HeapProfiler.collectGarbage");
  }
  const { usedSize, embedderHeapUsedSize = 0, backingStorageSize = 0 } = await session.send("Runtime.getHeapUsage");
  return (usedSize + embedderHeapUsedSize + backingStorageSize) / 1e6;
}

/** Each ship wheels and fires, with its animations begun and then cut short. */
async function playAnHour(page) {
  for (let turn = 0; turn < TURNS_AN_HOUR; turn++) {
    for (const key of ["ArrowLeft", "Enter", "f", "e"]) await page.keyboard.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.waitForTimeout(IDLE_MS);
}

/** The heap of a page that has only opened the same battle. */
async function heapOfHistory(page, address) {
  const other = await page.context().newPage();
  await other.goto(address);
  await other.locator(".helm").waitFor();
  await other.waitForTimeout(1500);
  return liveHeap(other).finally(() => other.close());
}

async function framesWhileIdle(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await page.locator(".helm").waitFor();
  await page.waitForTimeout(IDLE_MS);
  return page.evaluate(async (wait) => {
    let frames = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (frames++, ask(draw));
    await new Promise((done) => setTimeout(done, wait));
    return frames;
  }, IDLE_MS);
}

export async function measure(report, { browser, address }) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  const page = await context.newPage();
  await page.goto(address);
  await page.locator(".gallery").waitFor();
  await openBattle(page, fleetBattle(20));
  const weighAfter = async (hours) => {
    for (let hour = 0; hour < hours; hour++) await playAnHour(page);
    return { played: await liveHeap(page), history: await heapOfHistory(page, address) };
  };
  // The first hour also compiles the code and fills the caches.
  const [before, after] = [await weighAfter(1), await weighAfter(HOURS)];
  const [played, history] = ["played", "history"].map((of) => (after[of] - before[of]) / HOURS);
  report(`Heap after ${1 + HOURS} hours' orders`, after.played, "MB");
  report("  growth of the history in an hour", history, "MB");
  report("  growth beyond that", played - history, "MB", { atMost: 2 });
  report("Frames asked for by an idle battle with motion off", await framesWhileIdle(page), "frames", { atMost: 0 });
  await context.close();
}
