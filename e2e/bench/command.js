// Each subcommand on a usual input and on one ten times its size, and what a fleet's long save costs to open.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fleetBattle, fleetsUnderWay } from "./battles.js";

const GROWTH = 10;
/** Runs inside the command, since only a process itself is told its peak memory. A server ends with its greeting. */
const METER = `
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (process.argv[2] === "serve") console.log = () => process.exit();
  if (isMainThread)
    process.on("exit", () => writeSync(2, JSON.stringify({ wall: performance.now(), ...process.resourceUsage() })));`;

/** A process inherits its parent's peak memory, so a small one stands between. */
const LAUNCHER = `process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: "inherit" }).status`;

function costsOf(args) {
  const command = [
    "--import",
    `data:text/javascript,${encodeURIComponent(METER)}`,
    "dist/host/weathergage.js",
    ...args,
  ];
  const { status, stderr } = spawnSync(process.execPath, ["-e", LAUNCHER, "--", ...command], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`weathergage ${args.join(" ")} failed: ${stderr}`);
  const { wall, userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { wall, processor: (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024 };
}

function scripted(ships, steps) {
  const script = Array.from({ length: steps }, (_, step) => ({ do: step % 2 ? "end" : "steer" }));
  return { ...fleetsUnderWay(ships), script };
}

function homebrew(ship, count) {
  return { vehicle: Array.from({ length: count }, (_, index) => ({ ...ship, name: `Ship ${index}` })) };
}

/** A Universal VTT map with a wall to each thousand bytes of its picture, which no compression shrinks. */
function walledMap(png, megabytes) {
  const side = Math.round(Math.sqrt(megabytes * 1e6));
  const colours = Array.from({ length: 256 }, (_, shade) => [shade, shade, shade]);
  const squares = Math.floor(side / 20);
  const corner = (index) => ({ x: (index * 7) % squares, y: Math.floor((index * 7) / squares) % squares });
  return {
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: squares, y: squares }, pixels_per_grid: 20 },
    line_of_sight: Array.from({ length: megabytes * 1000 }, (_, index) => {
      const { x, y } = corner(index);
      return [corner(index), { x: x + 2, y: y + 3 }];
    }),
    image: png(side, side, colours, () => crypto.getRandomValues(new Uint8Array(side))).toString("base64"),
  };
}

export async function measure(report, { bundled }) {
  const { HERON } = await bundled("tests/helpers/homebrew-ships.ts");
  const { png } = await bundled("tests/helpers/png.ts");
  const { savedMelee } = await bundled("e2e/bench/fights.ts");
  const folder = mkdtempSync(join(tmpdir(), "weathergage-bench-"));
  const serve = ["serve", "--port", "0", "--no-open", "--data", folder];
  const twoRuns = ["simulate", "--runs", "2", "--rounds", "1"];
  const convert = ["import", "--force", "--out", join(folder, "out.json")];
  const reportCosts = (name, { wall, processor, memory }) => {
    report(name, wall, "ms");
    report("  processor", processor, "ms");
    report("  peak memory", memory, "MB");
  };
  try {
    for (const args of [["--version"], ["schema"], serve]) reportCosts(`weathergage ${args[0]}`, costsOf(args));
    for (const { args, usual, things, make, file = "input.json" } of [
      { args: serve, usual: 200, things: "ships", make: fleetBattle },
      { args: ["play"], usual: 200, things: "ships for a round", make: (ships) => scripted(ships, 2 * ships) },
      { args: ["play"], usual: 2000, things: "steps of 20 ships", make: (steps) => scripted(20, steps) },
      { args: ["play"], usual: 200, things: "ships, saved after ten rounds", make: (ships) => savedMelee(ships, 10) },
      { args: twoRuns, usual: 200, things: "ships for two runs of a round", make: fleetBattle },
      { args: convert, usual: 100, things: "homebrew ships", make: (ships) => homebrew(HERON, ships) },
      {
        args: convert,
        usual: 5,
        things: "MB of map",
        file: "map.dd2vtt",
        make: (megabytes) => walledMap(png, megabytes),
      },
    ]) {
      const [input, costs] = [join(folder, file), []];
      for (const size of [usual, usual * GROWTH]) {
        const contents = make(size);
        writeFileSync(input, typeof contents === "string" ? contents : JSON.stringify(contents));
        costs.push(costsOf([...args, input]));
        reportCosts(`weathergage ${args[0]}, ${size} ${things}`, costs.at(-1));
        report("  its file", statSync(input).size / 1e6, "MB");
      }
      for (const cost of ["processor", "memory"])
        report(`  growth in ${cost}`, costs[1][cost] / costs[0][cost], "times", { atMost: GROWTH });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
