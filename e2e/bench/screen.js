import { gzipSync } from "node:zlib";
import { crowdedGalley, fleetBattle } from "./battles.js";
import { answersTo, framesDuring, openBattle, percentile } from "./measures.js";

const FRAME_MS = 1000 / 60;
const OWLBEAR_KB = 1508;
const OWLBEAR_MS = 2800;

/** Runs in the page: picks the first battle the moment that it is offered, and notes when each has been drawn. */
function openFirstBattle() {
  const frame = () => new Promise(requestAnimationFrame);
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await frame();
    await frame();
    return performance.now();
  };
  window.opened = (async () => {
    const gallery = await shown(".gallery[open] .cards button");
    document.querySelector(".gallery .cards button").click();
    return { gallery, battle: await shown(".helm") };
  })();
}

async function load(report, page, address) {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.addInitScript(openFirstBattle);
  await page.goto(address);
  const { gallery, battle } = await page.evaluate(() => window.opened);
  report("Gallery shown, cold cache", gallery, "ms");
  report("First battle shown, cold cache", battle, "ms", { atMost: OWLBEAR_MS / 2 });
  const kb = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  report("Gzipped JavaScript before the first battle", kb, "kB", { atMost: 400 });
  report(`  as a share of Owlbear Rodeo 1's ${OWLBEAR_KB} kB`, (100 * kb) / OWLBEAR_KB, "%", { atMost: 50 });
}

/** Plots, moves with a turn, fires and ends, pausing for each animation. */
async function playTurns(page, turns) {
  for (let turn = 0; turn < turns; turn++) {
    const keys = { ArrowUp: 120, [turn % 2 ? "ArrowLeft" : "ArrowRight"]: 120, Enter: 700, f: 700, e: 200 };
    for (const [key, pause] of Object.entries(keys)) {
      await page.keyboard.press(key);
      await page.waitForTimeout(pause);
    }
  }
}

/** A galley turns on every round, and is in motion for nearly all of the time. */
async function wheel(page, turns) {
  for (let turn = 0; turn < turns; turn++) {
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await page.waitForTimeout(750);
    await page.keyboard.press("e");
  }
}

async function fight(report, page, scenario, play, judged) {
  await openBattle(page, scenario);
  // The product is given time to pick its quality level.
  await play(page, 4);
  const frames = await framesDuring(page, () => play(page, 8), true);
  const quality = await page.locator("#board").getAttribute("data-quality");
  report(
    `${scenario.name}, ${quality} quality: median frame`,
    percentile(frames, 50),
    "ms",
    judged && { atMost: 17.5 },
  );
  report("  95th percentile", percentile(frames, 95), "ms");
  const answers = await answersTo(page, () => play(page, 12));
  for (const [name, keys] of Object.entries({ preview: /^Arrow/, order: /^(Enter|f|e)$/ })) {
    const times = answers.filter(({ key }) => keys.test(key)).map(({ ms }) => ms);
    report(`  ${name} answered: median`, percentile(times, 50), "ms", judged && { atMost: FRAME_MS });
    report(`  ${name} answered: 95th percentile`, percentile(times, 95), "ms");
  }
}

/** A first load, and then battles played by hand. */
export async function measure(report, { newPage, address }) {
  const page = await newPage();
  await load(report, page, address);
  await fight(report, page, fleetBattle(20), playTurns, true);
  await fight(report, page, fleetBattle(200), playTurns, false);
  await fight(report, page, crowdedGalley(150), wheel, true);
  await fight(report, page, crowdedGalley(1500), wheel, false);
  await page.close();
}
