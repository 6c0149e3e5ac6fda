import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts the built command on a free port, as a user would. */
export async function host(args = [], command = "dist/host/weathergage.js") {
  const server = spawn(process.execPath, [command, "--port", "0", "--no-open", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [greeting] = await once(server.stdout, "data");
  return { address: /http\S+/.exec(greeting)[0], stop: () => server.kill() };
}
