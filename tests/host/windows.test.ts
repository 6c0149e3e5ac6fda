import { execFileSync, spawn, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../helpers/command.ts";

test("Git with Windows' settings checks text out with LF", () => {
  const cwd = scratchFolder();
  const git = (...words) => execFileSync("git", ["-c", "core.autocrlf=true", ...words], { cwd, stdio: "pipe" });
  copyFileSync(".gitattributes", join(cwd, ".gitattributes"));
  writeFileSync(join(cwd, "rule.ts"), "one\ntwo\n");
  git("init");
  git("add", ".");
  rmSync(join(cwd, "rule.ts"));
  git("checkout-index", "--all", "--force");
  expect(readFileSync(join(cwd, "rule.ts"), "utf8")).toBe("one\ntwo\n");
});

/** What npm hands its script after `npm start WORDS`, which is all that PowerShell leaves of `npm start -- WORDS`. */
function afterPowerShell(words) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ scripts: { start: "node tell.js" } }));
  writeFileSync(join(cwd, "tell.js"), "console.log(JSON.stringify({ args: process.argv.slice(2), env: process.env }))");
  const { args, env } = JSON.parse(
    spawnSync(`npm start --silent ${words}`, { cwd, shell: true, encoding: "utf8" }).stdout,
  );
  return [process.execPath, [resolve("scripts/start.js"), ...args], { cwd, env, encoding: "utf8" }] as const;
}

test.each([
  "--lan --no-open --port 0 --data saves",
  "--data=saves --port=0 --no-open --lan",
  "-- --lan --no-open --port 0 --data saves",
])("npm start %s gives the command its options", async (words) => {
  const child = spawn(...afterPowerShell(words));
  onTestFinished(() => void child.kill());
  let greeting = "";
  for await (const line of createInterface(child.stdout)) if ((greeting += `${line}\n`).includes("Ctrl+C")) break;
  expect(greeting).toMatch(/Players join at|on no network/);
  expect(greeting).toMatch(/kept in .*saves\n/);
  expect(greeting).not.toContain(":4747");
});

test("options that PowerShell has made ambiguous are refused, with the way round", () => {
  const { status, stderr } = spawnSync(...afterPowerShell("--data saves duel.json"));
  expect([status, stderr]).toEqual([1, expect.stringContaining("npm start '--'")]);
});
