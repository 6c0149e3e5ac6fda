import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createClient } from "@redis/client";
import { onPath } from "./programs.js";

const started = [];

/** Has `stopAll` stop it. */
export function running(service) {
  started.push(service);
  return service;
}

export async function stopAll() {
  for (const service of started.splice(0).toReversed()) {
    await service.stop();
    await service.stopped;
  }
}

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

/** Caddy then answers only on loopback, reaches for nothing outside, and leaves the system's trust store alone. */
const CADDY_OFFLINE = `{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	auto_https disable_redirects
	default_bind 127.0.0.1
	servers {
		protocols h1 h2
	}
}
`;

/** Caddy with the very Caddyfile that the docs give, but at `localhost` and in front of the hubs on these ports. */
export async function caddy(hubPorts) {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "weathergage-caddy-"))];
  const [, documented] = /```caddyfile\r?\n([^`]+)```/.exec(readFileSync("docs/reference/formats/hub.md", "utf8"));
  const site = documented
    .replace("hub.example.org", `localhost:${port}`)
    .replace("127.0.0.1:4747 127.0.0.1:4748", hubPorts.map((each) => `127.0.0.1:${each}`).join(" "));
  if (/example|:474[78]\b/.test(site)) throw new Error("The Caddyfile in the docs has other addresses than it had.");
  writeFileSync(join(folder, "Caddyfile"), CADDY_OFFLINE + site);
  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const service = await startService(["caddy"], ["run", "--config", "Caddyfile"], /certificate obtained successfully/, {
    cwd: folder,
    env,
  });
  const stopped = service.stopped.then(() => rmSync(folder, { recursive: true, force: true }));
  return { stop: service.stop, stopped, port, site: `https://localhost:${port}/` };
}

/** Keeps all that is published on a Redis. */
export async function redisRecorder(url) {
  const client = await createClient({ url })
    .on("error", () => undefined)
    .connect();
  const published = [];
  await client.pSubscribe("*", (message, channel) => published.push(Buffer.concat([channel, message])), true);
  return { published, stop: () => client.destroy() };
}
