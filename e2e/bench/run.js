// Runs the benchmarks that are named, or all, and prints each figure beside its target.
import { mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { benchLaunchOptions } from "../helpers/chromium.js";
import { host } from "../helpers/host.js";
import { report, rows } from "./report.js";

const ALL = [
  "screen",
  "orders",
  "captains",
  "pace",
  "disasters",
  "armament",
  "officers",
  "frames",
  "odds",
  "encounters",
  "maps",
  "players",
  "online",
  "hub",
  "editor",
  "creatures",
  "tools",
  "saving",
  "command",
  "endurance",
];

const scratch = mkdtempSync("node_modules/.bench-");
const hosts = [];
const browser = await chromium.launch({ ...benchLaunchOptions, args: ["--disable-gpu"] });
const rig = {
  /** Starts a host with an empty data folder, which lasts until its benchmark ends, and gives its address. */
  async newHost(args) {
    hosts.push(await host(args));
    return hosts.at(-1).address;
  },
  browser,
  newPage: () => browser.newPage({ viewport: { width: 1920, height: 1080 } }),
  /** Imports a TypeScript module, bundled as the command is. */
  async bundled(file) {
    const outDir = mkdtempSync(join(scratch, "module-"));
    const output = { entryFileNames: "entry.mjs" };
    await build({ configFile: false, logLevel: "warn", build: { ssr: file, outDir, rolldownOptions: { output } } });
    return import(pathToFileURL(resolve(outDir, output.entryFileNames)).href);
  },
};
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : ALL) {
    await (await import(`./${name}.js`)).measure(report, { ...rig, address: await rig.newHost() });
    for (const { stop } of hosts.splice(0)) stop();
  }
} finally {
  await browser.close();
  for (const { stop } of hosts) stop();
  rmSync(scratch, { recursive: true });
}
console.table(rows);
process.exitCode = rows.some(({ verdict }) => verdict === "MISSED") ? 1 : 0;
