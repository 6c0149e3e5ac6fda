// How soon an order from one phone is on the display and on eight phones. Real phones have processors of their own,
// so here they are bare connections, while the GM's page, the host and the display are the real ones.
import { openBattle, percentile } from "./measures.js";
import { sharedFleet, timeOrders, watchSocket } from "./shared-orders.js";

const PHONES = 8;
const ORDERS = 24;

export async function measure(report, { newPage, newHost, bundled }) {
  const { bareGuest } = await bundled("e2e/bench/guest.ts");
  const bytes = [];
  for (const ships of [20, 200, 2000]) {
    const address = await newHost(["--lan"]);
    const [gm, display] = [await newPage(), await newPage()];
    await gm.goto(address);
    await gm.locator(".gallery").waitFor();
    await openBattle(gm, sharedFleet(ships));
    await gm.getByRole("button", { name: "Invite", exact: true }).click();
    const { hash } = new URL(await gm.getByLabel("The link").inputValue());
    const link = new URL(`display${hash}`, address).href;
    const phones = await Promise.all(Array.from({ length: PHONES }, (_, number) => bareGuest(link, `Phone ${number}`)));
    await gm.getByLabel("Phone 0's station").selectOption("Ship 0: Captain");
    await gm.keyboard.press("Escape");
    await display.addInitScript(watchSocket);
    await display.goto(link);
    await display.getByRole("log").waitFor();
    await display.waitForTimeout(2000);
    const samples = await timeOrders(gm, display, phones, ORDERS);
    const of = (read, rank) => percentile(samples.map(read), rank);
    const reached = (sample) => Math.max(sample.guests, sample.screen);
    const shown = (sample) => sample.shown;
    report(`${ships} ships: an order reaches the display and ${PHONES} phones, median`, of(reached, 50), "ms");
    report("  95th percentile", of(reached, 95), "ms", ships <= 200 && { atMost: 50 });
    report("  it is in the display's log: median", of(shown, 50), "ms");
    report("  95th percentile", of(shown, 95), "ms");
    bytes.push(samples.reduce((sum, sample) => sum + sample.bytes, 0) / ORDERS);
    report("  sent to each, on average", bytes.at(-1), "bytes");
    for (const { leave } of phones) leave();
    await Promise.all([gm.close(), display.close()]);
  }
  report("Sent for an order among 2,000 ships against 20", bytes.at(-1) / bytes[0], "times", { atMost: 1.2 });
}
