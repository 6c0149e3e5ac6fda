import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders = [];
process.on("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })));

/**
 * Starts the built command on a free port, as a user would, but with an empty data folder of its own. `address` is the
 * GM's link, and `site` is the same without the key. `again` starts it once more, on the same port and folder.
 */
export async function host(args = [], command = "dist/host/weathergage.js", environment = {}) {
  const empty = mkdtempSync(join(tmpdir(), "weathergage-data-"));
  folders.push(empty);
  const allArgs = ["--port", "0", "--no-open", "--data", empty, ...args];
  const data = allArgs[allArgs.lastIndexOf("--data") + 1];
  const server = spawn(process.execPath, [command, ...allArgs], {
    env: { ...process.env, ...environment },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stopped = once(server, "exit");
  const [firstOutput] = await once(server.stdout, "data");
  const { href: address, origin, port, searchParams } = new URL(/http\S+/.exec(firstOutput)[0]);
  return {
    address,
    site: `${origin}/`,
    key: searchParams.get("key"),
    data,
    stop: (signal) => server.kill(signal),
    stopped,
    again: (more = args) => stopped.then(() => host([...more, "--port", port, "--data", data], command, environment)),
  };
}

/** Starts a hub on a free port. `again` starts it once more, on the same port. */
export async function hub(args = []) {
  const server = spawn(process.execPath, ["dist/host/weathergage.js", "hub", "--port", "0", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stopped = once(server, "exit");
  const [firstOutput] = await once(server.stdout, "data");
  const { href: site, port } = new URL(/http\S+/.exec(firstOutput)[0]);
  return {
    site,
    port,
    pid: server.pid,
    stop: (signal) => server.kill(signal),
    stopped,
    again: () => stopped.then(() => hub([...args, "--port", port])),
  };
}
