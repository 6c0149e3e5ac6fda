import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command: `npm test` builds it first. */
export const COMMAND = fileURLToPath(new URL("../../dist/host/weathergage.js", import.meta.url));

export function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    timeout: 20_000,
  });
  return { status, stdout, stderr };
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "weathergage-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts the command on a free port, with an empty data folder unless one is named, for as long as the test runs. */
export function startHost(...args) {
  return startHostWith(COMMAND, ...args);
}

export async function startHostWith(command, ...args) {
  const data = scratchFolder();
  const where = args.includes("--data") ? [] : ["--data", data];
  const child = spawn(process.execPath, [command, ...args, "--port", "0", "--no-open", ...where], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const lines = [];
  await once(
    createInterface(child.stdout).on("line", (line) => lines.push(line)),
    "line",
  );
  const { hostname, port, searchParams } = new URL(/http:\S+/.exec(lines[0])[0]);
  const key = searchParams.get("key");
  // `fetch` would tidy the path and drop the Host header.
  const askAsStranger = async (path, headers = {}, body = null) => {
    const method = body === null ? "GET" : "PUT";
    const [response] = await once(request({ hostname, port, path, headers, method }).end(body), "response");
    return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
  };
  const ask = (path, headers = {}, body = null) => askAsStranger(path, { "X-Weathergage": key, ...headers }, body);
  return { hostname, port, key, lines, ask, askAsStranger, data, child };
}

/** Writes text, bytes or a value to a file that lasts as long as the test, and gives its path. */
export function tempFile(contents, name = "Ram at dawn.json") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents));
  return path;
}
