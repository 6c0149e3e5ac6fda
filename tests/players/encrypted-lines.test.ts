import { expect, onTestFinished, test, vi } from "vitest";
import { GmLines } from "../../src/features/multiplayer/line/gm-lines.ts";
import { GuestLine } from "../../src/features/multiplayer/line/guest-line.ts";
import { invitationText, readInvitation } from "../../src/features/multiplayer/line/invitation.ts";
import { fingerprintOf, gmIdentityOf, newSecret, tokenAt } from "../../src/features/multiplayer/line/keys.ts";
import { CHUNK_BYTES } from "../../src/features/multiplayer/protocol/messages.ts";
import { MAX_MESSAGE_BYTES } from "../../src/features/multiplayer/protocol/relay-events.ts";
import { roomIdOf } from "../../src/features/multiplayer/protocol/room-id.ts";
import { RATES } from "../../src/host/relay/limits.ts";

const REQUEST = { token: "the-token-of-Maren", code: "the-key-of-the-link", name: "Maren", display: false };

/** A GM's page, and a relay that keeps a copy of every frame and passes it on only when asked. */
function room(secret = newSecret()) {
  const identity = gmIdentityOf(secret);
  const [relayed, toGm, toGuests, heard, dropped]: any[][] = [[], [], [], [], []];
  const gm = new GmLines(identity, {
    transmit: (guest, frame) => toGuests.push([guest, frame]) && relayed.push(frame),
    drop: (guest) => dropped.push(guest),
    join: (guest, request) => heard.push([guest, request]),
    receive: (guest, message) => heard.push([guest, message]),
    leave: () => {},
    speedChanged: () => {},
  });
  const guests = new Map();
  const pass = () => {
    while (toGm.length + toGuests.length > 0) {
      for (const [id, frame] of toGm.splice(0)) gm.receive(id, frame);
      for (const [id, frame] of toGuests.splice(0)) {
        const message = guests.get(id).line.receive(frame);
        if (message) guests.get(id).received.push(message);
      }
    }
  };
  const join = (id, expected = fingerprintOf(identity.publicKey)) => {
    const line = new GuestLine(
      (frame) => toGm.push([id, frame]) && relayed.push(frame),
      (fingerprint) => (fingerprint === expected ? REQUEST : null),
    );
    guests.set(id, { line, received: [] });
    line.knock();
    line.knock();
    pass();
    return guests.get(id);
  };
  return { gm, join, pass, relayed, toGm, toGuests, heard, dropped };
}

test("messages and pictures arrive whole, and the relay sees no word of them", () => {
  const { gm, join, pass, relayed, heard } = room();
  const maren = join("maren");
  const picture = new TextEncoder().encode("A picture of the Wraith\0".repeat(1000)).buffer;
  const messages: any[] = [
    { kind: "answer", id: "1", refusal: null, secret: "The Wraith lies to the north" },
    { kind: "picture", id: "map", from: 0, size: picture.byteLength, type: "image/png", bytes: picture },
    { kind: "delta", delta: Array.from({ length: 20_000 }, () => newSecret()) },
  ];
  for (const message of messages) gm.send(["maren"], message);
  maren.line.send({ kind: "take-character", unit: "Wraith" });
  pass();
  expect(maren.received).toEqual(messages);
  expect(new Uint8Array(maren.received[1].bytes)).toEqual(new Uint8Array(picture));
  expect(heard).toEqual([
    ["maren", REQUEST],
    ["maren", { kind: "take-character", unit: "Wraith" }],
  ]);
  const seen = Buffer.concat(relayed).toString("latin1");
  expect(["Wraith", "Maren", REQUEST.code, '"kind"'].filter((word) => seen.includes(word))).toEqual([]);
  expect(Math.max(...relayed.map(({ length }) => length))).toBeLessThanOrEqual(MAX_MESSAGE_BYTES.gm);
});

test("a large battle is compressed, so that it cannot fill a slow line", () => {
  const { gm, join, relayed } = room();
  join("maren");
  const fleet = Array.from({ length: 5000 }, (_, x) => ({ id: `ship-${x}`, x, side: "blue", conditions: [] }));
  gm.send(["maren"], { kind: "delta", delta: fleet } as any);
  expect(Buffer.concat(relayed).length).toBeLessThan(JSON.stringify(fleet).length / 4);
});

test.each([
  ["repeats", (first) => [first, first]],
  ["reorders", (first, second) => [second, first]],
  ["changes", (first, second) => [first, second.with(5, second[5] ^ 1)]],
])("a relay that %s a frame gets no order carried out by it", (_, meddle) => {
  const { gm, join, toGm, heard, dropped } = room();
  const { line } = join("maren");
  for (const on of [true, false]) line.send({ kind: "ready", on });
  for (const frame of meddle(toGm[0][1], toGm[1][1])) gm.receive("maren", frame);
  expect(dropped).toEqual(["maren"]);
  expect(heard.filter(([, { kind }]) => kind === "ready").map(([, { on }]) => on)).not.toContain(false);
  expect(heard.length).toBeLessThanOrEqual(2);
});

test("one player can neither read another's line nor play a recording of it", () => {
  const { gm, join, toGuests, relayed, heard, dropped } = room();
  join("maren");
  const recording = relayed.filter(([kind]) => kind !== 1);
  const removed = join("removed");
  gm.send(["maren"], { kind: "accepted", key: "the new key" });
  expect(() => removed.line.receive(toGuests[0][1])).toThrow("invalid tag");
  for (const frame of recording) gm.receive("copy", frame);
  expect([dropped, heard.map(([guest]) => guest)]).toEqual([["copy"], ["maren", "removed"]]);
});

function stopTheClock() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
}

test("only a guest with a seat can keep the GM's page answering", () => {
  stopTheClock();
  const { gm, join, pass } = room();
  const [seated, stranger] = [join("seated"), join("stranger")];
  gm.send(["seated"], { kind: "accepted", key: "key" });
  for (const { line } of [seated, stranger])
    for (let count = 0; count < 100; count++) line.send({ kind: "heartbeat", lastMs: 0 });
  pass();
  expect(seated.received).toHaveLength(101);
  expect(stranger.received.length).toBeLessThan(20);
});

test("pictures wait their turn inside the relay's rate, orders pass them, and a greedy guest is dropped", () => {
  stopTheClock();
  const { gm, join, toGuests, dropped } = room();
  for (const guest of ["maren", "greedy"]) join(guest);
  const chunk: any = { kind: "picture", bytes: new ArrayBuffer(1) };
  let asked = 0;
  for (; toGuests.length === asked && asked < 10_000; asked++) gm.send(["maren"], chunk);
  expect(asked * CHUNK_BYTES).toBeLessThan(RATES.gm.bytesAMinute / 2);
  gm.send(["maren"], { kind: "heartbeat" });
  expect(toGuests.splice(0)).toHaveLength(asked);

  for (let count = 0; count < 30; count++) gm.send(["maren"], chunk);
  vi.advanceTimersByTime(200);
  expect(toGuests.length * CHUNK_BYTES * 5 * 60).toBeLessThan(RATES.gm.bytesAMinute);
  for (let count = 0; count < 100; count++) gm.send(["greedy"], chunk);
  vi.runAllTimers();
  expect([toGuests.length, dropped]).toEqual([31, ["greedy"]]);
});

test("a link's guest tells nothing to a GM whom the link does not name", () => {
  const { join, relayed } = room();
  expect(() => join("maren", fingerprintOf(gmIdentityOf("another").publicKey))).toThrow("not the GM");
  expect(relayed.map(([kind]) => kind)).toEqual([0, 0, 1, 1]);
});

test("both ends of a line have the same check number, and a device has another token for each GM", () => {
  const { gm, join } = room();
  const numbers = ["a", "b", "c", "d"].map((id) => [join(id).line.agreement.checkNumber, gm.checkNumberOf(id)]);
  for (const [guests, gms] of numbers) expect([guests, gms]).toEqual([expect.stringMatching(/^\d{4}$/), guests]);
  expect(new Set(numbers.flat()).size).toBeGreaterThan(1);
  expect(tokenAt("one GM", "device")).not.toBe(tokenAt("another", "device"));
});

test("a link is read as a chat leaves it, and not if it is cut short", () => {
  const invitation = { room: roomIdOf("secret"), fingerprint: newSecret(), key: newSecret() };
  const text = invitationText(invitation);
  for (const pasted of [text, `${text}).`, text.toLowerCase(), ` ${text.toUpperCase()} `])
    expect(readInvitation(pasted)).toEqual(invitation);
  for (const broken of [text.slice(0, -1), text.slice(1), "ABCD2345", ""]) expect(readInvitation(broken)).toBeNull();
});
