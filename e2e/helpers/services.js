import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { onPath } from "./programs.js";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the first of these programs that is installed, and waits for the line that says that it is ready. */
export async function startService(names, args, readyLine, options = {}) {
  const program = onPath(...names);
  if (!program) throw new Error(`These tests need ${names.join(" or ")} on the PATH.`);
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const stopped = once(child, "exit");
  const lines = [];
  await new Promise((ready, failed) => {
    for (const output of [child.stdout, child.stderr])
      createInterface(output).on("line", (line) => (readyLine.test(line) ? ready() : lines.push(line)));
    void stopped.then(() => failed(new Error(`${program} stopped:\n${lines.join("\n")}`)));
  });
  return { stop: () => child.kill(), stopped };
}

/** A Redis or Valkey on loopback that keeps nothing. `again` starts it once more, on the same port. */
export async function redis(port) {
  const chosen = port ?? (await freePort());
  const args = ["--port", String(chosen), "--bind", "127.0.0.1", "--save", ""];
  const service = await startService(["redis-server", "valkey-server"], args, /ready to accept connections/i);
  return { ...service, url: `redis://127.0.0.1:${chosen}`, again: () => service.stopped.then(() => redis(chosen)) };
}
