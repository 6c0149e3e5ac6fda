import { expect, test } from "@playwright/test";
import { joinCodeOf, roomIdOf } from "../../src/features/multiplayer/protocol/room-id.ts";
import { hub } from "../helpers/host.js";
import { newSecret, relayLine } from "../helpers/relay-lines.js";
import { redis } from "../helpers/services.js";

const cleanUps: (() => unknown)[] = [];
test.afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

function running(service) {
  cleanUps.push(() => service.stop());
  return service;
}

async function connected(site, auth) {
  const line = relayLine(site, auth);
  cleanUps.push(() => line.socket.close());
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
