import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { joinLines } from "../../src/formats/journal/journal.ts";
import { startHost, tempFile } from "../helpers/command.ts";
import { duel, open } from "../helpers/files.ts";
import { ID, journalOf } from "../helpers/journals.ts";

const GMS_PATHS = ["/host.json", "/battle.json", "/data/", `/data/battles/${ID}`];

test("without the key, even this computer gets the app and none of the GM's files", async () => {
  const { ask, askAsStranger, key } = await startHost(tempFile(duel()), "--lan");
  const journal = joinLines(journalOf([open(duel()).timeline]));
  for (const headers of [{}, { "X-Weathergage": "1" }, { "X-Weathergage": "" }, { "X-Weathergage": `${key}0` }]) {
    expect((await askAsStranger(`/data/battles/${ID}/0`, headers, journal)).status).toBe(403);
    for (const path of GMS_PATHS)
      expect(await askAsStranger(path, headers)).toMatchObject({
        status: 403,
        body: expect.stringContaining("open the link"),
      });
  }
  for (const path of ["/", "/join", "/display/"]) {
    const { status, body } = await askAsStranger(path);
    expect([status, body.includes(key)]).toEqual([200, false]);
  }
  for (const path of GMS_PATHS) expect((await ask(path)).status).toBe(200);
});

test.each(["Annes-MacBook.local:4747", "gm-pc:4747", "table.example"])("players reach it as %s", async (Host) => {
  const { askAsStranger } = await startHost("--lan");
  const statuses = ["/join", "/data/"].map(async (path) => (await askAsStranger(path, { Host })).status);
  expect(await Promise.all(statuses)).toEqual([200, 403]);
});

test("each data folder has a key of its own, which lasts until its file is deleted or damaged", async () => {
  const { key, data } = await startHost();
  const file = join(data, "key");
  const next = async () => (await startHost("--data", data)).key;
  if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);
  writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").trim()}\r\n`);
  expect(await next()).toBe(key);
  rmSync(file);
  const afterDeleting = await next();
  writeFileSync(file, "");
  const keys = [key, afterDeleting, await next(), (await startHost()).key];
  expect(new Set(keys).size).toBe(4);
  for (const each of keys) expect(each).toHaveLength(48);
});

test("with a folder that cannot hold the key, it starts all the same and says so", async () => {
  const { ask, askAsStranger, lines } = await startHost("--data", tempFile("A file, and no folder"));
  expect([(await ask("/host.json")).status, (await askAsStranger("/host.json")).status]).toEqual([200, 403]);
  expect(lines.join()).toContain("The key could not be stored");
});
