import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pictureId } from "../../src/formats/embedded-images.ts";
import { joinLines } from "../../src/formats/journal/journal.ts";
import { scratchFolder, startHost } from "../helpers/command.ts";
import { duel, open } from "../helpers/files.ts";
import { ID, journalOf } from "../helpers/journals.ts";
import { timelinesOf } from "../helpers/saves.ts";

const PICTURE = readFileSync("assets/installed/icon-192.png");
const journal = (...names) =>
  journalOf(
    timelinesOf(
      open(duel()).timeline,
      names.map((name) => ({ do: "rename", name })),
    ),
  );
const LINES = journal("One", "Two", "Three");

async function folder(...words) {
  const { ask, data } = await startHost(...words);
  const file = join(data, "battles", `${ID}.jsonl`);
  const add = async (from, lines) => JSON.parse((await ask(`/data/battles/${ID}/${from}`, {}, joinLines(lines))).body);
  const listing = async () => JSON.parse((await ask("/data/")).body);
  return { ask, data, file, add, listing };
}

test("a journal's file takes only lines that follow on from its last", async () => {
  const { add, file, listing } = await folder();
  expect(await add(1, LINES.slice(1))).toBeNull();
  await add(0, LINES.slice(0, 2));
  expect(await add(2, journal("Other", "Ways").slice(2))).toMatchObject({ name: "One" });
  expect(await add(0, journal("Other"))).toMatchObject({ name: "One" });
  await Promise.all([add(2, LINES.slice(2)), add(2, LINES.slice(2))]);
  expect(readFileSync(file, "utf8")).toBe(joinLines(LINES));
  expect((await listing()).battles).toMatchObject([{ id: ID, name: "Three", length: 4 }]);
});

test("of two hosts on one folder, only one takes a line that both are offered", async () => {
  const data = scratchFolder();
  const hosts = await Promise.all([startHost("--data", data), startHost("--data", data)]);
  expect(hosts[0].key).toBe(hosts[1].key);
  const ways = [journal("One way"), journal("Another way")];
  for (let attempt = 0; attempt < 50; attempt++) {
    const id = `${ID}-${attempt}`;
    await hosts[0].ask(`/data/battles/${id}/0`, {}, joinLines(ways[0].slice(0, 1)));
    const answers = await Promise.all(
      hosts.map(({ ask }, place) => ask(`/data/battles/${id}/1`, {}, joinLines(ways[place].slice(1)))),
    );
    const taken = ways.filter((lines, place) => JSON.parse(answers[place].body).stamp === lines[1].stamp);
    expect(taken.map(joinLines)).toEqual([readFileSync(join(data, "battles", `${id}.jsonl`), "utf8")]);
  }
});

test("a cut-off file falls back to the save before, and is set aside when it is mended", async () => {
  const { add, data, file, listing } = await folder();
  await add(0, LINES);
  truncateSync(file, Buffer.byteLength(joinLines(LINES)) - 20);
  writeFileSync(join(data, "battles", "notes.txt"), "Not a battle");
  expect((await listing()).battles).toMatchObject([{ name: "Two" }]);
  await add(3, LINES.slice(3));
  expect(readFileSync(file, "utf8")).toBe(joinLines(LINES));
  expect(readdirSync(join(data, "battles")).filter((name) => name.endsWith(".damaged"))).toHaveLength(1);
});

test("a picture is kept only under its own id, and a damaged one is asked for again", async () => {
  const { ask, data, listing } = await folder();
  const [id, page] = [pictureId(PICTURE), Buffer.from("<script>alert(1)</script>")];
  expect((await ask(`/data/pictures/${"0".repeat(64)}`, {}, PICTURE)).status).toBe(400);
  expect((await ask(`/data/pictures/${pictureId(page)}`, {}, page)).status).toBe(400);
  await ask(`/data/pictures/${id}`, {}, PICTURE);
  expect((await listing()).pictures).toEqual([id]);
  expect(await ask(`/data/pictures/${id}`)).toMatchObject({ status: 200, type: "image/png" });
  truncateSync(join(data, "pictures", `${id}.png`), 100);
  expect((await ask(`/data/pictures/${id}`)).status).toBe(404);
  expect((await listing()).pictures).toEqual([]);
});

test("no guest and no other page can read or write, and no id leaves the folder", async () => {
  const { ask, data } = await folder("--lan");
  const text = joinLines(LINES);
  for (const headers of [
    { "X-Weathergage": "1" },
    { Origin: "http://elsewhere.example" },
    { Origin: "http://127.0.0.1:1" },
  ]) {
    expect((await ask("/data/", headers)).status).toBe(403);
    expect((await ask(`/data/battles/${ID}/0`, headers, text)).status).toBe(403);
  }
  for (const place of ["battles/..", "battles/..%2Fx", "battles/..\\x", "battles/CON", `battles/../${ID}`, `x/${ID}`])
    expect([400, 404]).toContain((await ask(`/data/${place}/0`, {}, text)).status);
  expect((await ask(`/data/battles/${ID}/0`, {}, text.replace("One", "Won"))).status).toBe(400);
  expect((await ask(`/data/battles/${ID}/0`, { "Content-Length": 2 ** 30 }, "")).status).toBe(400);
  expect(readdirSync(data)).toEqual(["key"]);
});
