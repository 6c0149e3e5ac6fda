// Play over the internet: a hub behind Caddy as the docs deploy it, with TLS and HTTP/2, and each player on a line of
// their own. One player is a real browser, and four are bare connections. The GM's page is beside the hub, so an order
// crosses a slow line twice.
import { chromium } from "@playwright/test";
import { benchLaunchOptions } from "../helpers/chromium.js";
import { hub } from "../helpers/host.js";
import { networkLine } from "../helpers/network-line.js";
import { caddy, running, stopAll } from "../helpers/services.js";
import { openBattle, percentile } from "./measures.js";
import { sharedFleet, timeOrders, watchSocket } from "./shared-orders.js";

const LINE = { delayMs: 100, bitsASecond: 2e6 };
const [SHIPS, BARE_GUESTS, JOINS, ORDERS] = [20, 4, 3, 24];

/** From opening the link with an empty cache until the battle is on the screen and takes input. */
async function join(page, link, name) {
  await page.addInitScript(watchSocket);
  await page.addInitScript((typed) => {
    // The name is given the moment that it is asked for, so that nobody's typing is counted.
    const watch = setInterval(() => {
      const field = document.querySelector("input[autocomplete=nickname]");
      if (field?.value === "") Object.assign(field, { value: typed }).dispatchEvent(new Event("input"));
      else if (field && !window.askedAt) [window.askedAt] = [performance.now(), field.form.requestSubmit()];
      if (!document.querySelector(".players-screen:not([inert]) [role=log]")) return;
      window.playingAt = performance.now();
      clearInterval(watch);
    }, 10);
  }, name);
  await page.goto(link);
  await page.waitForFunction(() => window.playingAt, null, { polling: 100 });
  return page.evaluate(() => ({
    askedAt: window.askedAt,
    playingAt: window.playingAt,
    protocol: performance.getEntriesByType("navigation")[0].nextHopProtocol,
  }));
}

export async function measure(report, { bundled }) {
  // Playwright's `ignoreHTTPSErrors` makes each connection fail once and start again, which a real certificate does not.
  const browser = await chromium.launch({
    ...benchLaunchOptions,
    args: ["--disable-gpu", "--ignore-certificate-errors"],
  });
  const { bareGuest } = await bundled("e2e/bench/guest.ts");
  const newPage = async () => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    running({ stop: () => page.close() });
    return page;
  };
  try {
    const proxy = running(await caddy([running(await hub()).port]));
    const newLine = async () => running(await networkLine(proxy.port, LINE));
    const gm = await newPage();
    await gm.goto(proxy.site);
    await gm.locator(".gallery").waitFor();
    await openBattle(gm, sharedFleet(SHIPS));
    await gm.getByRole("button", { name: "Invite", exact: true }).click();
    const link = await gm.getByLabel("The link").inputValue();

    const joins = [];
    for (let count = 0; count < JOINS; count++) {
      await joins.at(-1)?.page.close();
      const [page, line] = [await newPage(), await newLine()];
      joins.push({ page, ...(await join(page, line.through(link), `Laptop ${count}`)), bytes: line.down.bytes });
    }
    if (joins[0].protocol !== "h2") throw new Error(`The page came by ${joins[0].protocol}, and not by HTTP/2.`);
    const median = (key) =>
      percentile(
        joins.map((each) => each[key]),
        50,
      );
    report("At 100 ms each way and 2 Mbit/s: from the link to the join form", median("askedAt"), "ms");
    report("  to playing", median("playingAt"), "ms", { atMost: 5000 });
    report("  fetched by then", median("bytes") / 1000, "kB");

    const guests = await Promise.all(
      Array.from({ length: BARE_GUESTS }, async (_, number) =>
        bareGuest((await newLine()).through(link), `Guest ${number}`, { rejectUnauthorized: false }),
      ),
    );
    for (const { leave } of guests) running({ stop: leave });
    await gm.getByLabel("Guest 0's station").selectOption("Ship 0: Captain");
    await gm.keyboard.press("Escape");
    await gm.waitForTimeout(2000);
    const samples = await timeOrders(gm, joins.at(-1).page, guests, ORDERS);
    const over = samples.map((sample) => Math.max(sample.guests, sample.shown) - 2 * LINE.delayMs);
    report("  an order shows for all, over the line's own delay: median", percentile(over, 50), "ms");
    report("  95th percentile", percentile(over, 95), "ms", { atMost: 100 });
  } finally {
    await stopAll();
    await browser.close();
  }
}
