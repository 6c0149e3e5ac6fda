import { expect, onTestFinished, test, vi } from "vitest";
import { LocalDisplays } from "../../src/features/multiplayer/gm/local-displays.ts";
import { localConnection } from "../../src/features/multiplayer/player/local-connection.ts";
import { openLocalChannel } from "../../src/features/multiplayer/protocol/local-channel.ts";

const until = (check) => vi.waitFor(check, { timeout: 20_000 });

const TONIGHT = { tab: "tonight", battle: "ambush", curtain: true };

/** A display that follows tonight's tab, in a browser whose open tabs the test decides. */
async function display() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  const held = [{ name: "weathergage.tab.tonight" }];
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("navigator", { locks: { query: async () => ({ held }) } });
  const channel = openLocalChannel();
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    channel.close();
  });
  const seen = { received: [] as unknown[], status: "" };
  const connection = localConnection("tonight", () => null);
  connection.messages$.subscribe((message) => seen.received.push(message));
  connection.status$.subscribe((now) => (seen.status = now));
  const say = (sender, message, more = {}) => channel.postMessage({ sender, pageLoad: sender.tab, message, ...more });
  say(TONIGHT, "first");
  await until(() => expect(seen.status).toBe("connected"));
  return { seen, say, closeTab: () => held.pop(), wait: () => vi.advanceTimersByTimeAsync(60_000) };
}

test("a display keeps to a tab that is asleep, until the GM brings it to another", async () => {
  const { seen, say, wait } = await display();
  await wait();
  expect(seen.status).toBe("gm-away");
  say({ ...TONIGHT, tab: "copy" }, "a secret");
  say(TONIGHT, "awake");
  say({ tab: "tomorrow", battle: "siege", curtain: false }, "brought", { takeOver: true });
  await until(() => expect(seen.received).toEqual(["first", "awake", "brought"]));
});

test("once its tab has closed, it takes only one with the same battle and no less hidden", async () => {
  const { seen, say, wait, closeTab } = await display();
  closeTab();
  await wait();
  say({ ...TONIGHT, tab: "tomorrow", battle: "siege" }, "another battle");
  say({ ...TONIGHT, tab: "second", curtain: false }, "what is behind the curtain");
  say({ ...TONIGHT, tab: "reopened" }, "back again");
  await until(() => expect(seen.received).toEqual(["first", "back again"]));
});

test("a tab that has brought the displays over stops offering to at once", async () => {
  const { wait } = await display();
  vi.stubGlobal("window", new EventTarget());
  const displays = new LocalDisplays(() => ({ ...TONIGHT, tab: "copy" }), "run");
  const elsewhere: boolean[] = [];
  const subscription = displays.elsewhere$.subscribe((now) => elsewhere.push(now));
  onTestFinished(() => subscription.unsubscribe());
  await wait();
  await until(() => expect(elsewhere.at(-1)).toBe(true));
  displays.send(null, true);
  expect(elsewhere.at(-1)).toBe(false);
});
