import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { joinLines } from "../../src/formats/journal/journal.ts";
import { startHost } from "../helpers/command.ts";
import { duel, open } from "../helpers/files.ts";
import { ID, journalOf } from "../helpers/journals.ts";
import { timelinesOf } from "../helpers/saves.ts";

function doomedHost() {
  vi.stubEnv("NODE_OPTIONS", `--import=${new URL("../helpers/killed-in-mid-write.js", import.meta.url).href}`);
  return startHost().finally(() => vi.unstubAllEnvs());
}

test("a host that is killed in mid-save opens the last good save, and takes the lost one again", async () => {
  const timelines = timelinesOf(open(duel()).timeline, [{ do: "end" }, { do: "end" }]);
  const lines = journalOf(timelines);
  const [good, last] = [joinLines(lines.slice(0, 2)), joinLines(lines.slice(2))];

  const host = await doomedHost();
  const file = join(host.data, "battles", `${ID}.jsonl`);
  await host.ask(`/data/battles/${ID}/0`, {}, good);
  const [[, signal]] = await Promise.all([
    once(host.child, "exit"),
    expect(host.ask(`/data/battles/${ID}/2`, {}, last)).rejects.toThrow(/hang up|ECONNRESET/),
  ]);
  expect(signal).toBe("SIGKILL");
  expect(readFileSync(file, "utf8")).toBe(good + last.slice(0, last.length / 2));

  const { ask } = await startHost("--data", host.data);
  expect(open((await ask(`/data/battles/${ID}`)).body).timeline.battle).toEqual(timelines[1].battle);
  await ask(`/data/battles/${ID}/2`, {}, last);
  expect(readFileSync(file, "utf8")).toBe(good + last);
});
