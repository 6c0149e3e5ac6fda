import { expect, test } from "@playwright/test";
import { joinCodeOf, roomIdOf } from "../../src/features/multiplayer/protocol/room-id.ts";
import { hub } from "../helpers/host.js";
import { newSecret, relayLine } from "../helpers/relay-lines.js";
import { redis, redisRecorder, running, stopAll } from "../helpers/services.js";

test.afterEach(stopAll);

async function connected(site, auth) {
  const line = relayLine(site, auth);
  running({ stop: () => line.socket.close() });
  expect(await line.outcome).toBe("connected");
  return line;
}

test("two hubs share a room and keep rooms apart, also after Redis has been away", async () => {
  const store = running(await redis());
  const [east, west] = [running(await hub(["--redis", store.url])), running(await hub(["--redis", store.url]))];
  const [secret, otherSecret] = [newSecret(), newSecret()];
  const room = roomIdOf(secret);
  const [gm, otherGm] = [await connected(east.site, { secret }), await connected(west.site, { secret: otherSecret })];
  const near = await connected(east.site, { room });
  const far = await connected(west.site, { code: joinCodeOf(room) });

  otherGm.say(far.socket.id, "for another room");
  otherGm.socket.emit("drop", near.socket.id);
  far.say("hello");
  expect(await gm.next("message")).toEqual([far.socket.id, "hello"]);
  for (const { socket } of [near, far]) gm.say(socket.id, "news");
  expect(await Promise.all([near.next("message"), far.next("message")])).toEqual([["news"], ["news"]]);

  store.stop();
  await store.stopped;
  gm.say(near.socket.id, "on this hub");
  expect(await near.next("message")).toEqual(["on this hub"]);
  running(await store.again());
  const heard = (line, text) => line.received.some((event) => event.at(-1) === text);
  await expect
    .poll(() => (gm.say(far.socket.id, "back"), far.say("here"), heard(far, "back") && heard(gm, "here")))
    .toBe(true);

  const replaced = gm.next("closed");
  const secondTab = await connected(west.site, { secret });
  expect(await replaced).toEqual(["replaced"]);
  secondTab.socket.emit("drop", near.socket.id);
  expect(await near.next("closed")).toEqual(["dropped"]);
  expect([heard(far, "for another room"), otherGm.received]).toEqual([false, []]);
});

test("Redis is not told a GM's secret, and a GM is told of the guests of a hub that has died", async () => {
  const store = running(await redis());
  const { published } = running(await redisRecorder(store.url));
  const [east, west] = [running(await hub(["--redis", store.url])), running(await hub(["--redis", store.url]))];
  const north = running(await hub(["--redis", store.url]));
  const secret = newSecret();
  const gm = await connected(east.site, { secret });
  const code = joinCodeOf(roomIdOf(secret));
  const [stays, lost] = [await connected(north.site, { code }), await connected(west.site, { code })];
  const lostId = lost.socket.id;
  for (const guest of [stays, lost]) {
    guest.say("hello");
    await gm.next("message");
  }

  west.stop("SIGKILL");
  expect(await gm.next("leave")).toEqual([lostId]);
  stays.say("still here");
  await gm.next("message");
  expect(gm.received.filter(([name]) => name === "leave")).toHaveLength(1);
  expect([gm.socket.id, secret].map((text) => Buffer.concat(published).includes(text))).toEqual([true, false]);
});
