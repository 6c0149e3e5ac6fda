import { expect, test } from "vitest";
import { run, startHost, tempFile } from "../helpers/command.ts";
import { battleIn, duel } from "../helpers/files.ts";

test("with no file, it serves the app on this computer and offers no battle", async () => {
  const { hostname, ask } = await startHost();
  expect(hostname).toBe("127.0.0.1");
  const page = await ask("/?from=bookmark");
  expect(page).toMatchObject({ status: 200, type: "text/html; charset=utf-8" });
  expect(JSON.parse((await ask("/host.json")).body)).toEqual({ battle: null, isOpenToPlayers: false });
  const script = /src="\.(\/assets\/[^"]+\.js)"/.exec(page.body)[1];
  expect(await ask(script)).toMatchObject({ status: 200, type: expect.stringContaining("javascript") });
  expect((await ask("/battle.json")).status).toBe(404);
});

test("with a file, it offers the battle as its script leaves it, and lists refused steps", async () => {
  const name = "</head><script>alert(1)</script>";
  const file = duel({ name, seed: 4, script: [{ do: "dash" }, { do: "dash" }] });
  const { ask, lines } = await startHost("serve", tempFile(file));
  expect(JSON.parse((await ask("/host.json")).body).battle).toEqual(expect.any(String));
  expect((await ask("/")).body).not.toContain("alert(1)");
  expect(battleIn((await ask("/battle.json")).body)).toEqual(battleIn(file));
  expect(lines).toContain("  Step 1: Galley has already moved this turn.");
});

test("it serves nothing outside the app, and outlives a malformed path", async () => {
  const { ask } = await startHost();
  for (const path of ["/../host/weathergage.js", "/%2e%2e/host/weathergage.js", "/%zz", "//"])
    expect((await ask(path)).body).not.toContain("commander");
  expect((await ask("/")).status).toBe(200);
});

test("a port in use is named, with the way out", async () => {
  const { port } = await startHost();
  expect(run("--port", port, "--no-open")).toEqual({
    status: 1,
    stdout: "",
    stderr: `Port ${port} is in use, perhaps by another Weathergage. Choose another with --port.\n`,
  });
});

test.each(["http", "65536"])("%s is not a port", (port) => {
  expect(run("--port", port, "--no-open")).toMatchObject({ status: 1, stderr: expect.stringContaining("0 to 65535") });
});

test("a file that cannot be used stops it before it listens", () => {
  const path = tempFile("");
  expect(run(path, "--port", "0", "--no-open")).toEqual({
    status: 2,
    stdout: "",
    stderr: `${path}: The file is empty.\n`,
  });
});
