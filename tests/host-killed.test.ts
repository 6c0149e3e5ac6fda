import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { textOfLines } from "../src/files/journal.ts";
import { serving } from "./command.ts";
import { duel, open } from "./files.ts";
import { ID, journalOf } from "./journals.ts";
import { timelinesOf } from "./saves.ts";

const OURS = { "X-Weathergage": "1" };
/** So much goes to the disk in many writes, between which the host can die. */
const PADDING = "~".repeat(8 * 1024 * 1024);

test("a host that is killed in mid-save opens the last good save, and takes the lost one again", async () => {
  const timelines = timelinesOf(open(duel()).timeline, [{ do: "end" }, { do: "end" }]);
  const last = timelines.at(-1);
  const padded = [...last.entries.at(-1), { was: "noted", note: { tone: "gm", text: PADDING, working: [] } }];
  const lines = journalOf(timelines.with(-1, { ...last, entries: last.entries.with(-1, padded) }));
  const [good, whole] = [textOfLines(lines.slice(0, 2)), textOfLines(lines)];

  const host = await serving();
  const file = join(host.data, "battles", `${ID}.jsonl`);
  await host.ask(`/data/battles/${ID}/0`, OURS, good);
  const saving = host.ask(`/data/battles/${ID}/2`, OURS, textOfLines(lines.slice(2))).catch(() => undefined);
  // The host runs in snatches, so that it cannot finish between two looks at the file, however busy the machine is.
  for (host.child.kill("SIGSTOP"); statSync(file).size === Buffer.byteLength(good); host.child.kill("SIGSTOP")) {
    await setImmediate();
    host.child.kill("SIGCONT");
  }
  host.child.kill("SIGKILL");
  await Promise.all([once(host.child, "exit"), saving]);
  expect(statSync(file).size).toBeLessThan(Buffer.byteLength(whole));

  const { ask } = await serving("--data", host.data);
  expect(open((await ask(`/data/battles/${ID}`, OURS)).body).timeline.battle).toEqual(timelines[1].battle);
  await ask(`/data/battles/${ID}/2`, OURS, textOfLines(lines.slice(2)));
  expect(readFileSync(file, "utf8") === whole).toBe(true);
});
