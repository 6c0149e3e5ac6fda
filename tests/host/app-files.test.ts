import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterAll, expect, it } from "vitest";
import { listen, siteServer } from "../../src/host/server/site.ts";

const SCRIPT = "console.log('ahoy');";
const folder = mkdtempSync(join(tmpdir(), "weathergage-site-"));
for (const [name, content] of Object.entries({
  "display/index.html": '<head><script src="../assets/a-1.js"></script></head>',
  "service-worker.js": SCRIPT,
  "assets/a-1.js": SCRIPT,
  "assets/a-1.js.br": brotliCompressSync(SCRIPT),
  "assets/a-1.js.gz": gzipSync(SCRIPT),
})) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}
const server = siteServer({ folder, tags: [] });
const site = `http://127.0.0.1:${await listen(server, 0, "127.0.0.1")}`;
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

it.each([
  ["gzip, deflate, br", "br"],
  ["gzip, deflate", "gzip"],
  ["br;q=0, GZIP;q=0.5", "gzip"],
  ["identity", null],
])("a browser that takes %s is sent %s", async (accepted, encoding) => {
  const response = await fetch(`${site}/assets/a-1.js`, { headers: { "Accept-Encoding": accepted } });
  const headers = ["Content-Encoding", "Content-Type", "Vary"].map((name) => response.headers.get(name));
  expect(headers).toEqual([encoding, "text/javascript; charset=utf-8", "Accept-Encoding"]);
  expect(await response.text()).toBe(SCRIPT);
});

it("only a file that is named for its contents is kept for long", async () => {
  const paths = ["/assets/a-1.js", "/assets/missing.js", "/service-worker.js", "/join"];
  const responses = await Promise.all(paths.map((path) => fetch(site + path)));
  const kept = responses.map(({ headers }) => /immutable/.test(headers.get("Cache-Control") ?? ""));
  expect(kept).toEqual([true, false, false, false]);
});

it.each(["/join", "/display", "/display/"])("the page at %s finds its files under a proxy's path", async (path) => {
  const [, script] = /src="(.*?)"/.exec(await (await fetch(site + path)).text())!;
  expect(new URL(script!, `https://club.example/game${path}`).pathname).toBe("/game/assets/a-1.js");
});
