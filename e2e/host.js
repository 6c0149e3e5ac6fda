import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders = [];
process.on("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })));

/** Starts the built command on a free port, as a user would, but with an empty data folder of its own. */
export async function host(args = [], command = "dist/host/weathergage.js") {
  const data = mkdtempSync(join(tmpdir(), "weathergage-data-"));
  folders.push(data);
  const server = spawn(process.execPath, [command, "--port", "0", "--no-open", "--data", data, ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [greeting] = await once(server.stdout, "data");
  return { address: /http\S+/.exec(greeting)[0], data, stop: () => server.kill(), stopped: once(server, "exit") };
}
