import { once } from "node:events";
import { createServer } from "node:http";

/** Sends the host's every https request to the stand-in, so that no test can reach GitHub. */
function preloadFor(port) {
  const source = `import http from "node:http"; import https from "node:https";
    https.get = (url, answer) => http.get("http://127.0.0.1:${port}/download", answer);`;
  return `--import=data:text/javascript,${encodeURIComponent(source)}`;
}

/** The program that is "downloaded". It reports its arguments, prints what it is sent, and ends when that does. */
function programFor(port) {
  return `#!/bin/sh
    exec "${process.execPath}" -e '
    const started = encodeURIComponent(JSON.stringify({ args: process.argv.slice(2), file: process.argv[1] }));
    import("node:http").then(({ get }) =>
      get("http://127.0.0.1:${port}/run?" + started, (lines) => {
        lines.on("error", () => undefined).on("close", () => (process.exitCode = 1));
        lines.pipe(process.stderr);
      }),
    );' "$0" "$@"`;
}

/**
 * Stands in for cloudflared and for the site that it comes from, on Linux. A host is started with `environment`.
 * `nextRun` gives the program once it has been started, for the test to speak through. `download` may be replaced.
 */
export async function tunnelStandIn() {
  const server = createServer((request, response) => {
    const [path, query] = request.url.split("?");
    if (path === "/download") {
      standIn.downloads++;
      return standIn.download(response, programFor(port));
    }
    const { args, file } = JSON.parse(decodeURIComponent(query));
    const log = (line) => response.write(`2026-01-01T12:00:00Z ${line}\n`);
    log("INF Requesting new quick Tunnel on trycloudflare.com...");
    server.emit("run", {
      file,
      target: `${args[args.indexOf("--url") + 1]}/`,
      log,
      announce: (address) => log(`INF |  ${address.replace(/\/$/, "")}  |`),
      connect: () => log("INF Registered tunnel connection connIndex=0"),
      exit: (lastLine = "") => response.end(lastLine),
      ended: once(response, "close"),
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const standIn = {
    environment: { NODE_OPTIONS: preloadFor(port) },
    downloads: 0,
    download: (response, program) => response.end(program),
    nextRun: async () => (await once(server, "run"))[0],
    stop: () => server.close().closeAllConnections(),
  };
  return standIn;
}
