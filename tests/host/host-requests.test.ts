import { once } from "node:events";
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newSecret, relayLine } from "../../e2e/helpers/relay-lines.js";
import { RELAY_PATH } from "../../src/features/multiplayer/protocol/relay-events.ts";
import { roomIdOf } from "../../src/features/multiplayer/protocol/room-id.ts";
import { scratchFolder, startHost, startHostWith } from "../helpers/command.ts";

test.each([
  ["bytes=5-2", 416],
  ["bytes=99999999-", 416],
  ["bytes=2-5", 206],
  ["bytes=-1", 206],
  ["bytes=0-1,5-9", 200],
  ["furlongs=1-2", 200],
])("it outlives Range: %s", async (Range, status) => {
  const { ask } = await startHost();
  expect((await ask("/icon-192.png", { Range })).status).toBe(status);
  expect((await ask("/")).status).toBe(200);
});

test("it outlives a rebuild, and then serves the new build", async () => {
  const copy = scratchFolder();
  for (const part of ["dist", "package.json"]) cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  const { ask } = await startHostWith(join(copy, "dist/host/weathergage.js"));
  const app = join(copy, "dist/app");
  const page = readFileSync(join(app, "index.html"), "utf8");
  rmSync(app, { recursive: true });
  expect([(await ask("/icon-192.png")).status, (await ask("/")).status]).toEqual([404, 503]);
  cpSync("dist/app", app, { recursive: true });
  writeFileSync(join(app, "index.html"), page.replace("</title>", " anew</title>"));
  writeFileSync(join(app, "assets/anew.js"), "");
  expect([(await ask("/assets/anew.js")).status, (await ask("/")).body.includes("anew")]).toEqual([200, true]);
});

const UPGRADE = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n";
const HANDSHAKE = `${UPGRADE}Sec-WebSocket-Key: ${"A".repeat(22)}==\r\n`;
const GUESTS = `${RELAY_PATH}/?EIO=4&transport=websocket`;

test.each([[[]], [["--lan"]]])("with %j, it outlives requests that are malformed or broken off", async (words) => {
  const { ask, hostname, port, key, child } = await startHost(...words);
  const requests = [
    ...["/%00", "/%zz", "//", "/\\", "*", "http://[", "/assets", "/assets/", "/?key=%", "/host.json?key=a&key=b"].map(
      (path) => `GET ${path} HTTP/1.1\r\nHost: here\r\n\r\n`,
    ),
    `GET /${"x".repeat(5000)} HTTP/1.0\r\n\r\n`,
    "POST /icon-192.png HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n",
    "GET /icon-192.png HTTP/1.1\r\nHost: here\r\nIf-Match: x\r\nIf-Range: \r\nIf-Modified-Since: never\r\n\r\n",
    `PUT /data/battles/1-2-3/0 HTTP/1.1\r\nHost: here\r\nX-Weathergage: ${key}\r\nContent-Length: 99\r\n\r\nhalf`,
    "not http at all\r\n\r\n",
    ...["/", "/relay/elsewhere", GUESTS, `${GUESTS}&sid=none`].flatMap((path) =>
      [UPGRADE, HANDSHAKE].map((headers) => `GET ${path} HTTP/1.1\r\nHost: here\r\n${headers}\r\n\u00ff\u00ff`),
    ),
    ...["polling", "__proto__"].map(
      (transport) => `GET ${RELAY_PATH}/?EIO=4&transport=${transport} HTTP/1.1\r\nHost: here\r\n\r\n`,
    ),
  ];
  for (const request of requests)
    for (const waits of [false, true]) {
      const socket = connect(Number(port), hostname).on("error", () => {});
      await once(socket, "connect");
      await new Promise((sent) => socket.write(request, sent));
      if (waits) await ask("/");
      socket.resetAndDestroy();
    }
  expect([(await ask("/")).status, child.exitCode]).toEqual([200, null]);
});

test("it outlives whatever is said on the relay", async () => {
  const { ask, hostname, port, key } = await startHost("--lan");
  const secret = newSecret();
  const line = async (auth: object = { room: roomIdOf(secret) }) => {
    const opened = relayLine(`http://${hostname}:${port}`, auth);
    onTestFinished(() => void opened.socket.close());
    expect(await opened.outcome).toBe("connected");
    return opened;
  };
  const gm = await line({ secret, key });
  const nested = `${"[".repeat(1900)}${"]".repeat(1900)}`;
  const packets = [
    '2["message"]',
    '27["message"]',
    `2["message",${nested}]`,
    '2["error"]',
    '2["message",{"toJSON":1}]',
    "2[{}]",
    "9",
  ];
  for (const packet of packets) {
    const guest = await line();
    guest.socket.io.engine.write(packet);
    guest.say("still here");
    await Promise.race([gm.next("message"), guest.next("disconnect")]);
    guest.socket.close();
  }
  for (const name of ["message", "drop"])
    for (const words of [[], [null], [{}, {}], [[[]], () => {}]]) gm.socket.emit(name, ...words);
  await line();
  expect((await ask("/")).status).toBe(200);
});
