// Installs and builds whatever is missing or out of date, so that a fresh clone needs no other step.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = [
  "src",
  "assets",
  "index.html",
  "display",
  "scripts",
  "vite.config.ts",
  "package.json",
  "package-lock.json",
];

function lastChange(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

// Standard output is left to `npm pack`, whose callers read it. A global install must not make these steps global.
function run(command) {
  const env = {
    ...process.env,
    npm_config_global: "false",
    npm_config_location: "project",
    npm_config_dry_run: "false",
  };
  execSync(command, { stdio: ["ignore", 2, 2], env });
}

const justInstalled = process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/vite");
if (!justInstalled && lastChange("node_modules/.package-lock.json") < lastChange("package-lock.json"))
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");

const built = Math.min(lastChange("dist/app/index.html"), lastChange("dist/host/weathergage.js"));
if (built < Math.max(...SOURCES.map(lastChange))) run("npm run build");
