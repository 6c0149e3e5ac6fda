import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command: `npm test` builds it first. */
export const COMMAND = fileURLToPath(new URL("../dist/host/weathergage.js", import.meta.url));

export function run(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words], {
    encoding: "utf8",
    timeout: 20_000,
  });
  return { status, stdout, stderr };
}

/** Writes text, bytes or a value to a file that lasts as long as the test, and gives its path. */
export function written(contents, name = "Ram at dawn.json") {
  const folder = mkdtempSync(join(tmpdir(), "weathergage-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  writeFileSync(path, typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents));
  return path;
}
