import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { launchOptions } from "../helpers/chromium.js";

/** Runs the set-up as on a machine with no Chromium, where every download comes from `serve`. */
async function setUp(serve, CHROMIUM = "") {
  const server = createServer(serve);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const mirror = `http://127.0.0.1:${(server.address() as any).port}`;
  const env = {
    ...process.env,
    CHROMIUM,
    PLAYWRIGHT_BROWSERS_PATH: test.info().outputPath("browsers"),
    PLAYWRIGHT_DOWNLOAD_HOST: mirror,
    PLAYWRIGHT_CHROMIUM_DOWNLOAD_HOST: mirror,
    no_proxy: "127.0.0.1",
    NO_COLOR: undefined,
  };
  return new Promise((done) =>
    execFile(process.execPath, ["scripts/set-up-chromium.js"], { env }, (error, _, said) =>
      done({ failed: Boolean(error), said }),
    ),
  ).finally(() => server.close());
}

const offline = (_, response) => response.writeHead(503).end();

test("where no Chromium can be downloaded, one line says what to install", async () => {
  expect(await setUp(offline)).toEqual({
    failed: true,
    said: expect.stringMatching(/^.*not be downloaded.*apt install chromium.*\n$/),
  });
  expect(await setUp(offline, "/no/such/chrome")).toEqual({
    failed: true,
    said: expect.stringMatching(/^\/no\/such\/chrome does not start.*\n$/),
  });
});

test("a missing Chromium is downloaded, once", async () => {
  test.skip(
    process.platform !== "linux" || !launchOptions.executablePath,
    "The download's stand-in is a script that starts an installed Chromium",
  );
  const program = strToU8(`#!/bin/sh\nexec "${launchOptions.executablePath}" "$@"\n`);
  const mirror = ({ url }, response) => {
    const [, folder] = /([^/]+)\.zip$/.exec(url)!;
    response.end(zipSync({ [`${folder}/chrome-headless-shell`]: program, "ffmpeg-linux": program }));
  };
  expect(await setUp(mirror)).toEqual({ failed: false, said: "" });
  expect(await setUp(offline)).toEqual({ failed: false, said: "" });
});
