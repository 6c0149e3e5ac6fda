import { Manager } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { host, hub } from "../../e2e/helpers/host.js";
import { newSecret, relayLine } from "../../e2e/helpers/relay-lines.js";
import { joinCodeOf, roomIdOf } from "../../src/features/multiplayer/protocol/room-id.ts";
import { PER_ADDRESS } from "../../src/host/relay/limits.ts";
import { senderOf } from "../../src/host/relay/sender.ts";
import { run } from "../helpers/command.ts";

async function relayOf(starting) {
  const server = await starting;
  onTestFinished(() => void server.stop());
  const connect = (auth, headers = {}) => {
    const line = relayLine(server.site, auth, headers);
    onTestFinished(() => void line.socket.close());
    return line;
  };
  const connected = async (auth) => {
    const line = connect(auth);
    expect(await line.outcome).toBe("connected");
    return line;
  };
  const table = async () => {
    const secret = newSecret();
    const room = roomIdOf(secret);
    return { secret, room, gm: await connected({ secret }), guest: () => connected({ room }) };
  };
  return { ...server, connect, connected, table };
}

const messagesOf = ({ received }) => received.filter(([name]) => name === "message").map((event) => event.at(-1));
const outcomesOf = (lines) => Promise.all(lines.map(({ outcome }) => outcome));

test("on the GM's own host, a room needs the key, even from this computer, and other sites are refused", async () => {
  const { connect, key } = await relayOf(host());
  const tries = [undefined, "", key.slice(1), key].map((given) => connect({ secret: newSecret(), key: given }));
  expect(await outcomesOf(tries)).toEqual(["not-allowed", "not-allowed", "not-allowed", "connected"]);

  const isAnswered = async (headers) => (await connect({ secret: newSecret(), key }, headers).outcome) === "connected";
  for (const headers of [
    { Host: "Annes-MacBook.local:4747", Origin: "http://annes-macbook.local:4747" },
    { Host: "table.example", Origin: "https://table.example" },
    { "X-Forwarded-Host": "table.example", Origin: "https://table.example" },
  ])
    expect(await isAnswered(headers)).toBe(true);
  for (const Origin of ["http://elsewhere.example", "http://127.0.0.1:1", "null", "http://undefined"])
    expect(await isAnswered({ Origin })).toBe(false);
});

test("a hub serves the app and none of a GM's files, to pages of any site", async () => {
  const { site, connect } = await relayOf(hub());
  const statusOf = async (path) => (await fetch(new URL(path, site))).status;
  expect(await Promise.all(["/", "/join", "/display/", "/host.json", "/data/"].map(statusOf))).toEqual([
    200, 200, 200, 404, 404,
  ]);
  expect(await connect({ secret: newSecret() }, { Origin: "https://static.example" }).outcome).toBe("connected");
  const malformed = [{}, { secret: "short" }, { room: "gm X" }, { code: {} }];
  expect(await outcomesOf(malformed.map((auth) => connect(auth)))).toEqual(malformed.map(() => "bad-request"));
});

test("no room can hear or order another, and no guest can speak as the GM", async () => {
  const { table } = await relayOf(hub());
  const [ours, theirs] = [await table(), await table()];
  const [player, tv, stranger] = [await ours.guest(), await ours.guest(), await theirs.guest()];
  for (const to of [player.socket.id, `${ours.room} ${player.socket.id}`, `gm ${ours.room}`, ""])
    theirs.gm.say(to, "astray");
  theirs.gm.socket.emit("drop", player.socket.id);
  theirs.gm.say(stranger.socket.id, "theirs");
  await stranger.next("message");
  tv.say(player.socket.id, "I am the GM");
  tv.socket.emit("drop", player.socket.id);
  tv.say("an order");
  expect(await ours.gm.next("message")).toEqual([tv.socket.id, "an order"]);
  ours.gm.say(tv.socket.id, "camera");
  ours.gm.say(player.socket.id, "private");
  await expect.poll(() => [player, tv].map(messagesOf)).toEqual([["private"], ["camera"]]);
  expect([stranger, theirs.gm].map(messagesOf)).toEqual([["theirs"], []]);
});

test("a typed code finds its room, however it is typed", async () => {
  const { table, connect } = await relayOf(hub());
  const { room } = await table();
  const code = joinCodeOf(room).toLowerCase();
  expect(await connect({ code: ` ${code.slice(0, 4)}–${code.slice(4)}` }).next("welcome")).toEqual([room]);
  expect(await connect({ code: "ABCDEFGH" }).outcome).toBe("no-such-code");
});

test("the latest page with the secret has the room, and each end hears when the other comes and goes", async () => {
  const { table, connected } = await relayOf(hub());
  const { secret, gm: first, guest } = await table();
  const player = await guest();
  const [firstId, replaced] = [first.socket.id, first.next("closed")];
  const second = await connected({ secret });
  expect(await replaced).toEqual(["replaced"]);
  await expect
    .poll(() => player.received.slice(1))
    .toEqual([
      ["gmHere", second.socket.id],
      ["gmAway", firstId],
    ]);
  const playerId = player.socket.id;
  second.socket.emit("drop", playerId);
  expect(await Promise.all([player.next("closed"), second.next("leave")])).toEqual([["dropped"], [playerId]]);
});

test.each([
  ["too-large", (guest) => guest.say("x".repeat(9000))],
  ["too-large", (guest) => guest.socket.emit("message", Buffer.alloc(9000), "and a small one last")],
  ["too-fast", (guest) => Array.from({ length: 1000 }, () => guest.say("x"))],
  ["too-fast", (guest) => Array.from({ length: 400 }, () => guest.socket.emit("text", "x".repeat(8000)))],
])("a guest that is %s loses its connection, and nobody else does", async (reason, misbehave) => {
  const { gm, guest } = await (await relayOf(hub())).table();
  const [rude, polite] = [await guest(), await guest()];
  misbehave(rude);
  expect(await rude.next("closed")).toEqual([reason]);
  gm.say(polite.socket.id, "news");
  expect(await polite.next("message")).toEqual(["news"]);
  expect(messagesOf(gm).length).toBeLessThan(1000);
});

test("a guest that never reads is closed before it fills the memory", async () => {
  const { gm, guest } = await (await relayOf(hub())).table();
  const deaf = await guest();
  const [id, left] = [deaf.socket.id, gm.next("leave")];
  deaf.socket.io.engine.transport.ws.pause();
  for (let sent = 0; sent < 600; sent++) gm.say(id, "x".repeat(60_000));
  expect(await left).toEqual([id]);
  expect(gm.socket.connected).toBe(true);
});

test("rooms and seats are limited, and a room that has gone makes way for another", async () => {
  const { table, connect } = await relayOf(hub(["--rooms", "1", "--seats", "1"]));
  const { gm, guest, room } = await table();
  await guest();
  expect(await outcomesOf([connect({ secret: newSecret() }), connect({ room })])).toEqual(["relay-full", "room-full"]);
  gm.socket.close();
  await expect.poll(() => connect({ secret: newSecret() }).outcome).toBe("connected");
});

test("behind a proxy, one address cannot take all the rooms, whatever it says of itself", async () => {
  const { connect } = await relayOf(hub());
  const roomFor = (addresses) => connect({ secret: newSecret() }, { "X-Forwarded-For": addresses }).outcome;
  const greedy = Array.from({ length: PER_ADDRESS.rooms + 2 }, (_, claim) =>
    roomFor(`198.51.100.${claim}, 203.0.113.7`),
  );
  expect((await Promise.all(greedy)).filter((outcome) => outcome === "relay-full")).toHaveLength(2);
  expect(await roomFor("203.0.113.8")).toBe("connected");
});

test.each([
  ["an IPv6 network", (n) => `2001:DB8:0:${n.toString(16)}::${n}`, "2001:db8:0:100::1"],
  ["an address with ports", (n) => `203.0.113.7:${5000 + n}`, "203.0.113.8:5000"],
  ["an address in any form", (n) => (n % 2 ? "203.0.113.7" : "::ffff:203.0.113.7"), "::ffff:203.0.113.8"],
  ["an IPv6 address with ports", (n) => `[2001:db8::1]:${5000 + n}`, "not an address"],
])("%s counts as one sender", (_, addressOf, another) => {
  const sender = (named) =>
    senderOf({ socket: { remoteAddress: "::1" }, headers: { "x-forwarded-for": named } } as any);
  const senders = new Set(Array.from({ length: 30 }, (__, n) => sender(addressOf(n))));
  expect([...senders]).toEqual([expect.any(String)]);
  expect(senders).not.toContain(sender(another));
});

test("a connection asks for one place, and no packet that it sends ends the hub", async () => {
  const { site, table } = await relayOf(hub());
  const { gm, guest, room } = await table();
  const ask = `0${JSON.stringify({ room })}`;
  const placesFor = async (packets, afterWelcome: any[] = []) => {
    const { engine } = new Manager(site, { path: "/relay", transports: ["websocket"], reconnection: false });
    let places = 0;
    engine.removeAllListeners("data").on("open", () => packets.forEach((packet) => engine.write(packet)));
    engine.on("message", (data) => {
      if (String(data).includes("welcome") && ++places === 1) afterWelcome.forEach((packet) => engine.write(packet));
    });
    await new Promise((closed) => engine.once("close", closed));
    return places;
  };
  expect(await placesFor(Array(20).fill(ask))).toBeLessThanOrEqual(1);
  expect(await placesFor([ask], ["1", ask])).toBe(1);
  const damaged = ["", "9", "2{}", '2["disconnect"]', '51-["message",{"_placeholder":true,"num":7}]', Buffer.of(1)];
  await Promise.all(damaged.map((packet) => placesFor([ask], ['2["error"]', packet, Buffer.of(1)])));
  const player = await guest();
  gm.say(player.socket.id, "news");
  expect(await player.next("message")).toEqual(["news"]);
});

test("an idle room expires", async () => {
  const { gm } = await (await relayOf(hub(["--idle", "1"]))).table();
  expect(await gm.next("closed")).toEqual(["idle"]);
});

test("a hub says plainly that its Redis is of no use", () => {
  expect(run("hub", "--port", "0", "--redis", "not an address")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Redis cannot be used: .*\n$/),
  });
});
