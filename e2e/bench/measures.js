export function percentile(values, rank) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor((values.length * rank) / 100))];
}

/** Opens a scenario and shows all of it. */
export async function openBattle(page, scenario) {
  await page.keyboard.press("b");
  const buffer = Buffer.from(JSON.stringify(scenario));
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "bench.json", mimeType: "application/json", buffer });
  await page.locator(".gallery").waitFor({ state: "hidden" });
  await page.keyboard.press("0");
  await page.waitForTimeout(1500);
}

/** Whole frames, from one animation frame to the next. `drawnOnly` leaves out those in which the board rested. */
export async function framesDuring(page, play, drawnOnly = false) {
  const recording = await page.evaluateHandle((skipsIdle) => {
    const record = { times: [], on: true };
    const context = skipsIdle ? document.querySelector("#board").getContext("2d") : {};
    let [drew, last] = [false, null];
    context.clearRect = function (...area) {
      drew = true;
      CanvasRenderingContext2D.prototype.clearRect.apply(this, area);
    };
    const tick = (now) => {
      if (last && (drew || !skipsIdle)) record.times.push(now - last);
      [drew, last] = [false, now];
      if (record.on) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
    return record;
  }, drawnOnly);
  await play();
  return recording.evaluate((record) => Object.assign(record, { on: false }).times);
}

/** For each key, the time until the rules have answered and the panels have changed. The next frame then shows it. */
export async function answersTo(page, play) {
  const recording = await page.evaluateHandle(() => {
    const answers = [];
    let pressed = null;
    addEventListener("keydown", ({ key }) => (pressed = { key, at: performance.now() }), { capture: true });
    new MutationObserver(() => {
      if (pressed) answers.push({ key: pressed.key, ms: performance.now() - pressed.at });
      pressed = null;
    }).observe(document.querySelector("#panels"), {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    return answers;
  });
  await play();
  return recording.jsonValue();
}

/** The JavaScript heap in use, in MB, garbage and all. */
export async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}
