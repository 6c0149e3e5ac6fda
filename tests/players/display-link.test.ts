import { expect, onTestFinished, test, vi } from "vitest";
import { openChannel } from "../../src/app/channel.ts";
import { channelLink } from "../../src/app/guest/channel-link.ts";

const until = (check) => vi.waitFor(check, { timeout: 20_000 });

test("a display keeps to a tab that is asleep, and takes another only once that has closed", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  const channel = openChannel();
  onTestFinished(() => {
    vi.useRealTimers();
    channel.close();
  });
  const heard: unknown[] = [];
  const link = channelLink("tonight", () => null);
  link.bulletins$.subscribe((bulletin) => heard.push(bulletin));
  let standing;
  link.standing$.subscribe((now) => (standing = now));
  const say = (tab, bulletin) => channel.postMessage({ tab, run: tab, bulletin });

  say("tonight", "first");
  await until(() => expect(standing).toBe("in"));
  vi.advanceTimersByTime(60_000);
  expect(standing).toBe("unattended");
  say("tomorrow", "a secret");
  say("tonight", "awake");
  say("tonight", null);
  await until(() => expect([heard, standing]).toEqual([["first", "awake"], "unattended"]));

  vi.advanceTimersByTime(60_000);
  say("tomorrow", "the next battle");
  await until(() => expect(heard.at(-1)).toBe("the next battle"));
});
