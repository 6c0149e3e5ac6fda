// What saving and opening cost in a short battle and a long one, each saved an order at a time as in play.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { host } from "../helpers/host.js";
import { fleetsUnderWay } from "./battles.js";
import { percentile } from "./measures.js";

const [SHORT, LONG] = [20, 2000];
const SAVES = 30;
const OPENINGS = 3;
/** Timings of a few milliseconds are noisy. */
const NOISE = { share: 1.25, ms: 1 };

function timelinesOf(rules, orders) {
  const timelines = [rules.openScenario(fleetsUnderWay(20), { books: rules.BOOKS, name: "Bench", seed: 1 }).timeline];
  while (timelines.length <= orders) {
    const last = timelines.at(-1);
    const decide = (order) => rules.decide({ battle: last.battle, books: rules.BOOKS }, order);
    const move = decide({ do: "steer", unit: last.battle.active });
    const { entry, battle } = move.entry ? move : decide({ do: "end" });
    timelines.push(rules.record(last, entry, battle));
  }
  return timelines;
}

/** Runs in the page. Times each write to the browser's storage and to the host, and the battle's arrival. */
function instrument() {
  const costs = (window.costs = { stored: [], copied: [], bytes: [], opened: 0 });
  const { transaction } = Object.getOwnPropertyDescriptors(IDBDatabase.prototype);
  IDBDatabase.prototype.transaction = function (stores, mode) {
    const [begun, made] = [performance.now(), transaction.value.call(this, stores, mode)];
    if (mode === "readwrite") made.addEventListener("complete", () => costs.stored.push(performance.now() - begun));
    return made;
  };
  const ask = fetch;
  window.fetch = async (address, options) => {
    const [begun, response] = [performance.now(), await ask(address, options)];
    if (options?.method !== "PUT") return response;
    costs.copied.push(performance.now() - begun);
    costs.bytes.push(options.body.length);
    return response;
  };
  const watch = () =>
    document.querySelector(".hud")?.checkVisibility({ visibilityProperty: true })
      ? setTimeout(() => (costs.opened = performance.now()))
      : requestAnimationFrame(watch);
  requestAnimationFrame(watch);
}

/** Runs in the page. From the click on a battle to the frame after the gallery has given way to it. */
async function timeToOpen(button) {
  const begun = performance.now();
  button.click();
  while (button.isConnected) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return performance.now() - begun;
}

async function costsOf(page, journal) {
  const { address, data, stop } = await host();
  try {
    mkdirSync(join(data, "battles"));
    writeFileSync(join(data, "battles", "1234-5678.jsonl"), journal.map(({ text }) => `${text}\n`).join(""));
    // A ship in motion would keep the page too busy to say when a write had ended.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(instrument);
    const openings = [];
    for (let run = 0; run <= OPENINGS; run++) {
      await page.goto(address);
      openings.push(await (await page.waitForFunction("costs.opened")).jsonValue());
    }
    const picked = [];
    for (let run = 0; run < OPENINGS; run++) {
      await page.keyboard.press("b");
      await page.locator(".stored img").waitFor();
      await page.waitForFunction(() => !document.querySelector(".cards .frame:empty"));
      picked.push(await page.locator(".stored li > button").evaluate(timeToOpen));
    }
    // Nor must the painting of the sea be counted as saving.
    await page.setViewportSize({ width: 320, height: 240 });
    await page.waitForTimeout(2000);
    await page.evaluate("costs.stored.length = 0");
    for (let save = 1; save <= SAVES; save++) {
      await page.keyboard.press("e");
      await page.waitForFunction(`costs.copied.length >= ${save}`, null, { polling: 100 });
      await page.waitForTimeout(100);
    }
    const { stored, copied, bytes } = await page.evaluate("costs");
    const [fromFolder, ...again] = openings;
    const medians = Object.entries({ stored, copied, bytes, picked, opened: again }).map(([name, all]) => [
      name,
      percentile(all, 50),
    ]);
    return { ...Object.fromEntries(medians), fromFolder };
  } finally {
    await page.close();
    stop();
  }
}

export async function measure(report, { bundled, newPage }) {
  const { journalOf } = await bundled("tests/helpers/journals.ts");
  const journal = journalOf(timelinesOf(await bundled("e2e/bench/rules.ts"), LONG));
  const short = await costsOf(await newPage(), journal.slice(0, 1 + SHORT));
  const long = await costsOf(await newPage(), journal);
  for (const [cost, name, unit] of [
    ["stored", "autosave", "ms"],
    ["copied", "the host's copy", "ms"],
    ["bytes", "written by a save", "bytes"],
  ]) {
    report(`After ${SHORT} orders: ${name}`, short[cost], unit);
    report(`  after ${LONG}`, long[cost], unit, { atMost: short[cost] * NOISE.share + NOISE.ms });
  }
  report(`After ${SHORT} orders: opened from the gallery`, short.picked, "ms");
  report(`  after ${LONG}`, long.picked, "ms", { atMost: 1000 });
  report(`After ${SHORT} orders: page loaded and battle shown`, short.opened, "ms");
  report(`  after ${LONG}`, long.opened, "ms");
  report("  in a new browser, from the data folder", long.fromFolder, "ms");
}
