import { execFileSync } from "node:child_process";
import { percentile } from "./measures.js";

const KINDS = [/^(Pirates|Bandits)$/, /^(Navy|Soldiers)$/, /^Monster$/, /^(Convoy|Caravan)$/, /^Ambush$/];
const CHANCES = { Fair: 0.75, Hard: 0.5, Easy: 0.9, Deadly: 0.3 };
const CASES = Number(process.env.ENCOUNTER_CASES ?? 20);
/** These measure a chance to about 3 points, as a standard deviation, and that error counts against the tuner. */
const FRESH_FIGHTS = Number(process.env.ENCOUNTER_FIGHTS ?? 250);
const ROUND_LIMIT = 40;
const TOLERANCE = 10;

/** Notes when the next button is pressed, and when the card's map has been painted. */
function watch(page) {
  return page.evaluateHandle(() => {
    const record = { pressed: 0, shown: 0 };
    addEventListener("pointerdown", () => (record.pressed = performance.now()), { capture: true, once: true });
    new MutationObserver(() => {
      if (document.querySelector(".encounter-map canvas")) record.shown ||= performance.now();
    }).observe(document.body, { subtree: true, childList: true });
    return record;
  });
}

/** In a new page, with no pause at the form, so that the workers are as cold as a GM can ever find them. */
async function buildFight(page, companyFile, kind, difficulty) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const chooser = page.waitForEvent("filechooser");
  await button("Open a file").click();
  await (
    await chooser
  ).setFiles({ name: "company.json", mimeType: "application/json", buffer: Buffer.from(companyFile) });
  // A first visit also fetches the offline copy, which would share the processor.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.locator(".company-nav").getByRole("button", { name: "Next fight" }).click();
  await button(kind).click();
  await button(new RegExp(`^${difficulty}`)).click();
  const record = await watch(page);
  await button("Build the fight").click();
  await page.waitForFunction(({ shown }) => shown > 0, record, { polling: 250, timeout: 120_000 });
  const { pressed, shown } = await record.jsonValue();
  const card = page.locator(".encounter-card");
  const [name, trials] = [await card.getAttribute("aria-label"), Number(await card.getAttribute("data-fights"))];

  // The saved fight is still in set-up, so each fresh fight rolls its own initiative.
  await button("Save for later").click();
  await button("Close").click();
  await page.locator(".gallery").getByText(name, { exact: true }).click();
  const download = page.waitForEvent("download");
  await button(/^Export/).click();
  return { ms: shown - pressed, trials, file: await (await download).path() };
}

function freshOdds(file) {
  const options = ["--json", "--runs", FRESH_FIGHTS, "--rounds", ROUND_LIMIT, "--seed", Date.now() % 2 ** 31];
  const command = ["dist/host/weathergage.js", "simulate", file, ...options.map(String)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

export async function measure(report, { newPage, newHost, bundled }) {
  const companies = Object.entries((await bundled("e2e/bench/encounter-companies.ts")).COMPANY_FILES);
  const difficulties = Object.entries(CHANCES);
  const cases = [];
  for (let number = 0; number < CASES; number++) {
    // Each company meets each difficulty once, and four of the five kinds.
    const [company, companyFile] = companies[number % companies.length];
    const [difficulty, asked] = difficulties[number % difficulties.length];
    const kind = KINDS[(number + 2 * Math.floor(number / companies.length)) % KINDS.length];
    const page = await newPage();
    await page.goto(await newHost());
    const { ms, trials, file } = await buildFight(page, companyFile, kind, difficulty);
    // An open page draws its water, which would slow the fresh fights.
    await page.goto("about:blank");
    const odds = freshOdds(file);
    await page.close();
    const { chance } = odds.chances.company;
    const what = `${company}, ${/\w+/.exec(kind.source)[0].toLowerCase()}, ${100 * asked}% asked`;
    report(`${what} (${trials} trials, ${odds.lengths?.median} rounds)`, 100 * chance, "% won");
    cases.push({ ms, trials, miss: 100 * Math.abs(chance - asked) });
  }
  const all = (key) => cases.map((each) => each[key]);
  const within = all("miss").filter((miss) => miss <= TOLERANCE + 1e-9);
  report("From the click to the card: slowest", Math.max(...all("ms")), "ms", { atMost: 5000 });
  report("Trials: median", percentile(all("trials"), 50), "");
  report("From the chance asked for: median", percentile(all("miss"), 50), "points");
  report(`Within ${TOLERANCE} points of the chance asked for`, (100 * within.length) / cases.length, "%", {
    atLeast: 90,
  });
}
