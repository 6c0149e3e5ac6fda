import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { io } from "socket.io-client";
import { expect, onTestFinished, test, vi } from "vitest";
import { host } from "../../e2e/helpers/host.js";
import { reverseProxy } from "../../e2e/helpers/proxy.js";
import { EVERYONE, RELAY_PATHS } from "../../src/features/multiplayer/protocol/relay-events.ts";

const GUEST = { Host: "192.168.1.9" };

async function hosting(...words) {
  const { site, key, stop } = await host(words);
  onTestFinished(() => void stop());
  const ask = async (path, headers = {}) => {
    const [response] = await once(get(new URL(path, site), { headers }), "response");
    return { status: response.statusCode, body: await text(response) };
  };
  const connect = (path, extraHeaders = {}, auth = {}, query = {}) => {
    const socket: any = io(site, {
      query,
      path,
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
      extraHeaders,
      auth,
    });
    socket.received = [];
    socket.onAny((...event) => socket.received.push(event));
    socket.next = (name) => new Promise((done) => socket.once(name, (...values) => done(values)));
    socket.joined = Promise.race([
      socket.next("connect").then(() => true),
      socket.next("connect_error").then(() => false),
    ]);
    onTestFinished(() => void socket.close());
    return socket;
  };
  const seated = async (gm) => {
    const guest = connect(RELAY_PATHS.guests, GUEST);
    const [socketId] = await gm.next("join");
    gm.emit("accept", socketId, false);
    await guest.next("accepted");
    return guest;
  };
  const gm = async (auth = {}) => {
    const page = connect(RELAY_PATHS.gm, {}, auth, { key });
    [page.isActive] = await page.next("active");
    return page;
  };
  return { site, key, ask, connect, seated, gm };
}

test("without --lan there is no relay, and no page to join on", async () => {
  const { ask, connect } = await hosting();
  expect([(await ask("/join")).status, (await ask("/display")).status]).toEqual([404, 200]);
  expect(await connect(RELAY_PATHS.guests).joined).toBe(false);
});

test("the GM's socket needs the key, even from this computer", async () => {
  const { connect, key } = await hosting("--lan");
  const tries = [{}, { key: "" }, { key: key.slice(1) }, { key }].map((query) =>
    connect(RELAY_PATHS.gm, {}, {}, query),
  );
  expect(await Promise.all(tries.map(({ joined }) => joined))).toEqual([false, false, false, true]);
});

test.each([
  ["a Mac's name", { Host: "Annes-MacBook.local:4747", Origin: "http://annes-macbook.local:4747" }, true],
  ["a tunnel's name", { Host: "table.example", Origin: "https://table.example" }, true],
  ["a proxy that renames it", { "X-Forwarded-Host": "table.example", Origin: "https://table.example" }, true],
  ["another site's page", { Origin: "http://elsewhere.example" }, false],
  ["a page on another port", { Origin: "http://127.0.0.1:1" }, false],
  ["a page with no origin", { Origin: "null" }, false],
  ["a page on a site called undefined", { Origin: "http://undefined" }, false],
])("the relay is asked through %s", async (_, headers, answers) => {
  const { connect, key } = await hosting("--lan");
  const lines = [connect(RELAY_PATHS.guests, headers), connect(RELAY_PATHS.gm, headers, {}, { key })];
  expect(await Promise.all(lines.map(({ joined }) => joined))).toEqual([answers, answers]);
});

test("a guest sends and receives messages only once the GM's page has let it in", async () => {
  const { connect, gm, seated } = await hosting("--lan");
  const page = await gm();
  const stranger = connect(RELAY_PATHS.guests, GUEST, { code: "guess" });
  expect((await page.next("join"))[1]).toEqual({ code: "guess" });
  stranger.emit("message", "let me in").emit("accept", stranger.id).emit("message", EVERYONE, "I am the GM");
  const guest = await seated(page);
  page.emit("message", EVERYONE, "news");
  await guest.next("message");
  guest.emit("message", "more");
  expect(await page.next("message")).toEqual([guest.id, "more"]);
  expect([stranger.received, guest.received]).toEqual([[], [["accepted"], ["message", "news"]]]);
});

test("a large battle is compressed on its way to a guest, so that it cannot fill a slow line", async () => {
  const { site, gm } = await hosting("--lan");
  const [page, proxy] = [await gm(), await reverseProxy(site)];
  const guest = io(proxy.site, { path: RELAY_PATHS.guests, transports: ["websocket"], forceNew: true });
  onTestFinished(() => {
    guest.close();
    proxy.stop();
  });
  const [socketId] = await page.next("join");
  const fleet = Array.from({ length: 5000 }, (_, x) => ({ id: `ship-${x}`, x, side: "blue", conditions: [] }));
  page.emit("message", socketId, fleet);
  expect(await new Promise((received) => guest.once("message", received))).toEqual(fleet);
  expect(proxy.relayed.bytes).toBeLessThan(JSON.stringify(fleet).length / 4);
});

test("a second tab speaks only if the GM has it take over, and the guests then join again", async () => {
  const { gm, seated } = await hosting("--lan");
  const first = await gm();
  const guest = await seated(first);
  const second = await gm();
  second.emit("message", EVERYONE, "tomorrow's battle");
  const third = await gm({ takeOver: true });
  expect([second.isActive, third.isActive]).toEqual([false, true]);
  await vi.waitFor(() => expect(third.received).toContainEqual(["join", guest.id, {}]), { timeout: 20_000 });
  third.close();
  await guest.next("gmAway");
  expect(guest.received).toEqual([["accepted"], ["gmAway"]]);
});

test("after a restart, a tab that the guests were not following does not get them by being first", async () => {
  const { gm } = await hosting("--lan");
  const pages = [await gm({ standBy: true }), await gm({ standBy: false })];
  expect(pages.map(({ isActive }) => isActive)).toEqual([false, true]);
});

test.each([
  ["too large a message", (guest) => guest.emit("message", "x".repeat(5000))],
  ["too many messages", (guest) => Array.from({ length: 400 }, () => guest.emit("message", "x"))],
])("%s ends that guest's connection and no other", async (_, misbehave) => {
  const { gm, seated } = await hosting("--lan");
  const page = await gm();
  const [rude, polite] = [await seated(page), await seated(page)];
  misbehave(rude);
  await rude.next("disconnect");
  page.emit("message", EVERYONE, "news");
  expect(await polite.next("message")).toEqual(["news"]);
  expect(page.received.filter(([name]) => name === "message").length).toBeLessThanOrEqual(200);
});
