// Each of the GM's tools, in a fleet battle and in one ten times its size.
import { fleetBattle, handedOver } from "./battles.js";

const SIZES = [200, 2000];
/** Ten times the ships may take ten times as long, and timings this short are noisy. */
const MOST_GROWTH = 12;

/** From the last input that `act` gives until the frame in which `selector` first matches has been drawn. */
async function timed(page, selector, act) {
  const watch = await page.evaluateHandle(() => {
    const seen = { input: 0, listening: new AbortController() };
    const options = { capture: true, signal: seen.listening.signal };
    for (const type of ["keydown", "pointerup", "change"])
      addEventListener(
        type,
        ({ key, timeStamp }) => !/^(Control|Shift)$/.test(key) && (seen.input = timeStamp),
        options,
      );
    return seen;
  });
  const ended = watch.evaluate(async (seen, wanted) => {
    const patience = AbortSignal.timeout(30_000);
    do {
      if (patience.aborted) throw new Error(`There is no ${wanted}`);
      await new Promise(requestAnimationFrame);
    } while (!seen.input || !document.querySelector(wanted));
    await new Promise(requestAnimationFrame);
    seen.listening.abort();
    return performance.now() - seen.input;
  }, selector);
  await act();
  const ms = await ended;
  await page.locator('.hud[data-saving="saved"]:not([data-activity="animating"])').waitFor();
  await page.waitForTimeout(500);
  return ms;
}

async function timeTools(page, ships) {
  const times = {};
  const time = async (tool, selector, act) => (times[tool] = await timed(page, selector, act));
  const key = (name) => () => page.keyboard.press(name);
  const button = (name) => () => page.getByRole("button", { name }).first().click();
  const battle = { ...handedOver(fleetBattle(ships), "engage"), secrets: { players: ["blue"], sight: 600 } };
  const buffer = Buffer.from(JSON.stringify(battle));
  const file = page.locator("input[type=file]").first();
  await file.waitFor({ state: "attached" });
  await time("Open a scenario", ".helm", () => file.setInputFiles({ name: "a.json", mimeType: "text/plain", buffer }));
  await key("0")();
  await key(" ")();
  await page.locator(".round", { hasText: "Round 3" }).waitFor();
  await key("Control+z")();

  await time("Redo a round", ".hud", key("Control+y"));
  await time("Undo a round", ".hud", key("Control+z"));
  await time("Change to epic scale", "[data-caption=Epic][aria-pressed=true]", () => page.click("[data-caption=Epic]"));
  await key("Control+z")();

  await key("0")();
  await page.waitForTimeout(1500);
  await page.keyboard.down("Shift");
  await page.mouse.move(380, 110);
  await page.mouse.down();
  await page.mouse.move(1560, 900, { steps: 3 });
  await time("Pick out the fleet", "[aria-label=Group]", () => page.mouse.up());
  await page.keyboard.up("Shift");
  await time("Move it by hand", ".hud", key("Shift+ArrowDown"));
  await key("Control+c")();
  await time("Paste a copy of it", ".hud", key("Control+v"));
  await time("Remove that", ".hud", key("Delete"));
  await key("Escape")();

  await key("x")();
  await button("Place it")();
  await time("Cast an area", ".hud", () => page.mouse.click(900, 500));

  await key("p")();
  const slider = page.getByRole("slider", { name: "Moment" });
  await time("Scrub a replay to its start", ".hud", () => slider.press("Home"));
  await time("Scrub it to its end", ".hud", () => slider.press("End"));
  await time("Open the report", ".unit-table", button("Report"));
  for (const layer of ["dialog[open]", "[data-activity=replayPaused]"]) {
    await key("Escape")();
    await page.locator(layer).waitFor({ state: "detached" });
  }

  await time("Open the shipyard", ".shipyard-columns", key("v"));
  await key("Escape")();
  await time("Open the editor", "[aria-label=Editor]", key("m"));
  await time("Generate an archipelago", ".hud", button("Archipelago"));
  await key("m")();

  await time("Open the players' dialog", "dialog[open]", key("j"));
  const opened = page.context().waitForEvent("page");
  await button("Open it in a window")();
  const display = await opened;
  await display.locator(".audience:not([inert]) .whose-turn").waitFor();
  times["Open the display"] = await display.evaluate(() => performance.now());
  await display.close();
  await time("Turn on player-safe mode", "body:not(:has(dialog[open]))", button("Use this one"));
  return times;
}

export async function measure(report, { browser, newHost }) {
  const runs = [];
  for (const ships of SIZES) {
    const context = await browser.newContext({ viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" });
    const page = await context.newPage();
    await page.goto(await newHost());
    runs.push(await timeTools(page, ships));
    await context.close();
  }
  for (const [tool, usual] of Object.entries(runs[0])) {
    report(`${tool}, ${SIZES[0]} ships`, usual, "ms");
    report(`  ${SIZES[1]} ships`, runs[1][tool], "ms", { atMost: usual * MOST_GROWTH });
  }
}
