import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { benchLaunchOptions } from "../helpers/chromium.js";
import { fleetBattle, fleetsUnderWay, handedOver } from "./battles.js";
import { konvaScene } from "./konva-scene.js";
import { framesDuring, heapOf, openBattle, percentile } from "./measures.js";

const TIMES_FASTER = { 500: 2, 5000: 10 };
const ROUNDS = 2;
const TIMEOUT_MS = 180_000;

async function konva(page, scene) {
  await page.addScriptTag({ path: fileURLToPath(import.meta.resolve("konva/konva.min.js")) });
  await page.evaluate(konvaScene, scene);
  await page.waitForTimeout(2000);
  return { frames: await framesDuring(page, () => page.waitForTimeout(5000)), heap: await heapOf(page) };
}

/** Runs in the page: the frames of each round's animation, from its first to its last. */
function roundsPlayed(count) {
  const hud = document.querySelector(".hud");
  const rounds = [];
  let last = null;
  return new Promise((resolve) => {
    const tick = (now) => {
      const playing = hud.dataset.activity === "animating";
      if (playing && last === null) rounds.push([]);
      else if (playing) rounds.at(-1).push(now - last);
      last = playing ? now : null;
      if (!playing && rounds.length >= count) resolve(rounds);
      else requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  });
}

async function ours(page, address, scenario) {
  page.setDefaultTimeout(TIMEOUT_MS);
  await page.goto(address);
  await page.getByRole("button", { name: "First Broadside" }).click();
  await page.getByRole("button", { name: "End turn" }).waitFor();
  await openBattle(page, scenario);
  await page.keyboard.press(" ");
  // The first round warms the page up, as Konva's first seconds do.
  const [, ...rounds] = await page.evaluate(roundsPlayed, 1 + ROUNDS);
  await page.keyboard.press(" ");
  return { frames: rounds.flat(), heap: await heapOf(page) };
}

/** Whole frames with every ship on screen and moving: the real app's beside those of a Konva token scene. */
export async function measure(report, { newHost }) {
  // At 60 Hz, a frame of 5 ms and one of 16 would look alike.
  const args = ["--disable-gpu", "--disable-frame-rate-limit", "--disable-gpu-vsync"];
  const onPage = async (play) => {
    const browser = await chromium.launch({ ...benchLaunchOptions, args });
    return play(await browser.newPage({ viewport: { width: 1920, height: 1080 } })).finally(() => browser.close());
  };
  for (const [size, times] of Object.entries(TIMES_FASTER)) {
    const ships = Number(size);
    const theirs = await onPage((page) => konva(page, { tokens: ships, bare: false }));
    const bare = await onPage((page) => konva(page, { tokens: ships, bare: true }));
    const sailing = await onPage(async (page) =>
      ours(page, await newHost(), handedOver(fleetsUnderWay(ships), "hold")),
    );
    const fighting = await onPage(async (page) =>
      ours(page, await newHost(), handedOver(fleetBattle(ships), "engage")),
    );
    const [baseline, median] = [percentile(theirs.frames, 50), percentile(sailing.frames, 50)];
    report(`${ships} ships moving, Konva: median frame`, baseline, "ms");
    report("  heap", theirs.heap, "MB");
    report("  with no picking and no plates", percentile(bare.frames, 50), "ms");
    report(`${ships} ships moving, ours: median frame`, median, "ms");
    report("  95th percentile", percentile(sailing.frames, 95), "ms");
    report("  times as fast as Konva", baseline / median, "×", { atLeast: times });
    report("  heap", sailing.heap, "MB", { atMost: 300 });
    report(`${ships} ships moving and firing, ours: median frame`, percentile(fighting.frames, 50), "ms");
    report("  95th percentile", percentile(fighting.frames, 95), "ms");
    report("  heap", fighting.heap, "MB", { atMost: 300 });
  }
}
