import { inflateRawSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { readInvitation } from "../../src/features/multiplayer/line/invitation.ts";
import { roomIdOf } from "../../src/features/multiplayer/protocol/room-id.ts";
import { png } from "../../tests/helpers/png.ts";
import { afterDoubleClickTime } from "../helpers/double-click.ts";
import { DUEL, Gm } from "../helpers/gm.ts";
import { hub } from "../helpers/host.js";
import { networkLine } from "../helpers/network-line.js";
import { dominantColourAt, inPlayersDialog, joinCode, Viewer, withMap } from "../helpers/players.ts";
import { newSecret, relayLine } from "../helpers/relay-lines.js";
import { caddy, redis, redisRecorder, running, stopAll } from "../helpers/services.js";

test.afterEach(stopAll);
test.slow();

// The names are long, so that random bytes will not spell one.
const CREW = { Annika: "Petrel", Bertrand: "Fulmar", Cosima: "Gannet" };
const [blue, red] = DUEL.units;
const SQUADRON = {
  name: "The Narrows",
  wind: DUEL.wind,
  secrets: { players: ["blue"] },
  units: [
    ...Object.values(CREW).map((name, index) => ({
      ...blue,
      id: name.toLowerCase(),
      name,
      x: 25 * index,
      speed: 0,
      initiative: 20 - index,
    })),
    { ...red, id: "leviathan", name: "Leviathan", x: 25, speed: 0 },
  ],
};
const GREEN_MAP = [png(64, 64, [[0, 255, 0]]), { x: -100, y: -100, width: 250, height: 250 }] as const;

/** A message is deflated before it is encrypted, and that alone would hide its words from a search. */
function withInflated(frame: Buffer) {
  try {
    return [frame, inflateRawSync(frame.subarray(2), { finishFlush: 2 })];
  } catch {
    return [frame];
  }
}

/** Keeps all that a page sends to the hubs, and all that the relay sends to it. */
function record(page, traffic: Buffer[], errors: string[]) {
  const keep = ({ payload }) => traffic.push(...withInflated(Buffer.from(payload)));
  page.on("pageerror", (error) => errors.push(String(error.stack)));
  page.on("request", (request) =>
    keep({ payload: JSON.stringify([request.url(), request.headers(), request.postData()]) }),
  );
  page.on("websocket", (socket) => {
    keep({ payload: socket.url() });
    socket.on("framesent", keep).on("framereceived", keep);
  });
}

/** Another table, with its GM on one hub and its guest on the other. As bare connections, they miss nothing. */
async function otherTable(east, west) {
  const secret = newSecret();
  const [gm, guest] = [relayLine(east.site, { secret }), relayLine(west.site, { room: roomIdOf(secret) })];
  for (const { socket, outcome } of [gm, guest]) {
    expect(await outcome).toBe("connected");
    socket.io.reconnection(true).reconnectionDelay(100).reconnectionDelayMax(200);
  }
  return running({ gm, guest, stop: () => [gm, guest].forEach(({ socket }) => socket.close()) });
}

test("four browsers play through a TLS proxy and two hubs, through restarts and dropped lines", async ({
  page,
  browser,
}) => {
  const store = running(await redis());
  const { published } = running(await redisRecorder(store.url));
  const hubs = (await Promise.all([0, 1].map(() => hub(["--redis", store.url])))).map(running);
  const proxy = running(await caddy(hubs.map(({ port }) => port)));
  const neighbours = await otherTable(hubs[0], hubs[1]);
  const [traffic, errors]: [Buffer[], string[]] = [[], []];

  const gm = new Gm(page);
  record(page, traffic, errors);
  await page.goto(proxy.site);
  await page.locator(".gallery").waitFor();
  await gm.open(withMap(SQUADRON, ...GREEN_MAP));
  await gm.button("Invite").click();
  const link = await page.getByLabel("The link").inputValue();
  expect(link).toContain(`${proxy.site}join#`);

  const join = async ([name, ship], index) => {
    const line = running(await networkLine(proxy.port));
    const viewport = index === 0 ? { width: 1280, height: 720 } : { width: 390, height: 780 };
    const context = await browser.newContext({ viewport });
    running({ stop: () => context.close() });
    const player = Object.assign(new Viewer(await context.newPage()), { line, ship });
    record(player.page, traffic, errors);
    await player.page.goto(line.through(link));
    await player.page.getByLabel("Your name").fill(name);
    await player.button("Join").click();
    await player.settled();
    return player;
  };
  const players = await Promise.all(Object.entries(CREW).map(join));
  const [annika, bertrand, cosima] = players;
  for (const [name, ship] of Object.entries(CREW))
    await page.getByLabel(`${name}'s station`).selectOption(`${ship}: Captain`);
  await gm.button("Close").click();
  await expect.poll(() => dominantColourAt(annika, { x: 22, y: 14 })).toBe("green");

  const fire = async (player) => {
    await expect(player.page).toHaveTitle(/Your turn/);
    await afterDoubleClickTime();
    await player.button("Fire at Leviathan").click();
  };
  const shotsIn = (screen, { ship }) => screen.log.getByText(`${ship} fires`);
  const endTurn = async (player, shots = 1) => {
    for (const screen of [gm, player]) await expect(shotsIn(screen, player)).toHaveCount(shots);
    await player.settled();
    await expect(player.page.getByText("The battle has moved on")).toBeHidden();
    await afterDoubleClickTime();
    await player.button(/^End turn/).click();
    await expect(player.page).not.toHaveTitle(/Your turn/);
  };

  await test.step("an order that is lost on its way is sent again", async () => {
    await expect(annika.page).toHaveTitle(/Your turn/);
    annika.line.up.losesAll = true;
    await fire(annika);
    await gm.settled();
    await expect(shotsIn(gm, annika)).toHaveCount(0);
    annika.line.cut();
    await endTurn(annika);
  });

  await test.step("an order whose answer is lost is not carried out again", async () => {
    await expect(bertrand.button("Fire at Leviathan")).toBeVisible();
    bertrand.line.down.losesAll = true;
    await fire(bertrand);
    await expect(shotsIn(gm, bertrand)).toHaveCount(1);
    await expect(shotsIn(bertrand, bertrand)).toHaveCount(0);
    bertrand.line.cut();
    await endTurn(bertrand);
  });

  await test.step("both hubs die with an order on its way, and start again", async () => {
    await expect(cosima.button("Fire at Leviathan")).toBeVisible();
    for (const { stop } of hubs) stop("SIGSTOP");
    try {
      await fire(cosima);
    } finally {
      for (const { stop } of hubs) stop("SIGKILL");
    }
    await expect(annika.page.getByText("Reconnecting").first()).toBeVisible();
    await expect(shotsIn(gm, cosima)).toHaveCount(0);
    (await Promise.all(hubs.map(({ again }) => again()))).forEach(running);
    await endTurn(cosima);
  });

  await test.step("a removed player's seat and link are dead, and the rest play on", async () => {
    await inPlayersDialog(gm, () => gm.button("Remove Cosima").click());
    await expect(cosima.page.getByRole("alert")).toContainText("taken you off");
    await cosima.page.goto("about:blank");
    await cosima.page.goto(cosima.line.through(link));
    await expect(cosima.page.getByRole("alert")).toContainText("link has been replaced");

    await gm.press("e");
    await expect(annika.page).toHaveTitle(/Your turn/);
    await endTurn(annika);
    await expect(bertrand.page).toHaveTitle(/Your turn/);
    for (const screen of [gm, annika, bertrand])
      for (const player of players) await expect(shotsIn(screen, player)).toHaveCount(1);
    await expect(cosima.log).toHaveCount(0);
  });

  await test.step("the hubs and Redis have seen no plain text, and the other table has heard nothing", async () => {
    const [first, second] = [new URL(link).hash.slice(1), await joinCode(gm)].map((text) => readInvitation(text)!);
    expect(second.key).not.toBe(first.key);
    const secrets = [
      ...Object.entries(CREW).flat(),
      "Leviathan",
      SQUADRON.name,
      " fires ",
      '"kind"',
      "image/jpeg",
      "JFIF\0\x01",
      first.key,
      second.key,
      await page.evaluate(() => localStorage.getItem("weathergage.room")!),
    ];
    for (const seen of [traffic, published].map((pieces) => Buffer.concat(pieces))) {
      // The room's id is no secret, and shows that this table was recorded.
      expect([first.room, ...secrets].filter((text) => seen.includes(text))).toEqual([first.room]);
      expect(seen.includes("message")).toBe(true);
    }

    neighbours.guest.say("ours");
    await neighbours.gm.next("message");
    const heard = [neighbours.gm, neighbours.guest].flatMap(({ received }) => received);
    expect(heard.filter(([name]) => name === "message")).toEqual([["message", neighbours.guest.socket.id, "ours"]]);
    expect(JSON.stringify(heard)).not.toContain(first.room);
  });
  expect(errors).toEqual([]);
});
