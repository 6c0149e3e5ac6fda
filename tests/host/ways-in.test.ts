import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { host } from "../../e2e/helpers/host.js";
import { newSecret, relayLine } from "../../e2e/helpers/relay-lines.js";
import { tunnelStandIn } from "../../e2e/helpers/tunnel-stand-in.js";
import { roomIdOf } from "../../src/features/multiplayer/protocol/room-id.ts";
import { WAYS } from "../../src/formats/ways-in.ts";
import { failureOf } from "../../src/host/tunnel/tunnel-output.ts";
import { COMMAND } from "../helpers/command.ts";

const ADDRESS = "https://four-plain-words.example/";
const onLinux = test.runIf(process.platform === "linux");

async function started() {
  const standIn = await tunnelStandIn();
  const served = await host([], COMMAND, standIn.environment);
  onTestFinished(() => void served.stop());
  onTestFinished(standIn.stop);
  const ask = (method, way = "", headers = {}) =>
    fetch(`${served.site}ways/${way}`, { method, headers: { "X-Weathergage": served.key ?? "", ...headers } });
  const ways = async (method = "GET", way = ""): Promise<any> => (await ask(method, way)).json();
  const tunnelIs = (state) =>
    expect.poll(async () => (await ways()).tunnel, { timeout: 30_000, interval: 20 }).toMatchObject(state);
  const failsWith = (words) => tunnelIs({ status: "failed", reason: expect.stringContaining(words) });
  const runProgram = async () => (await Promise.all([standIn.nextRun(), ways("PUT", "tunnel")]))[0];
  return { ...served, standIn, ask, ways, tunnelIs, failsWith, runProgram };
}

/** `fetch` would tidy the path. */
async function statusAt(site, path, headers = {}) {
  const options = { hostname: "127.0.0.1", port: new URL(site).port, path, headers, agent: false };
  return once(request(options).end(), "response").then(
    ([response]) => response.resume().statusCode,
    ({ code }) => code,
  );
}

async function expectOnlyPlayersApp(site, key) {
  const paths = ["/host.json", "/battle.json", "/data/", "/ways/", "/service-worker.js", "/key"];
  const spellings = ["//index.html", "/%69ndex.html", "/assets/../index.html", "/assets/%2e%2e/index.html"];
  for (const path of [...paths, ...spellings])
    expect([path, await statusAt(site, path, { "X-Weathergage": key })]).toEqual([path, 404]);
  const pages = ["", "index.html", "join"].map(async (path) => (await fetch(site + path)).text());
  for (const page of await Promise.all(pages)) {
    expect(page).toContain('aria-label="The battle map."');
    expect(await statusAt(site, /\/?assets\/[^"]+\.js/.exec(page)![0].replace(/^\/?/, "/"))).toBe(200);
  }
}

test("only the GM opens a way in, which serves the players' app and the relay until it is closed", async () => {
  const { site, key, ask, ways, standIn } = await started();
  for (const headers of [{ "X-Weathergage": "" }, { Origin: "http://elsewhere.example" }])
    for (const way of ["", ...WAYS]) expect((await ask(way ? "PUT" : "GET", way, headers)).status).toBe(403);
  const closed = { status: "closed" };
  expect([await ways(), standIn.downloads]).toMatchObject([{ lan: closed, tunnel: closed, proxy: closed }, 0]);

  const [address] = (await ways("PUT", "proxy")).proxy.addresses;
  await expectOnlyPlayersApp(address, key);
  const secret = newSecret();
  const gm = relayLine(site, { secret, key });
  onTestFinished(() => void gm.socket.close());
  await gm.outcome;
  for (const word of ["Ahoy", "Again"]) {
    expect((await ways("PUT", "proxy")).proxy.addresses).toEqual([address]);
    const guest = relayLine(address, { room: roomIdOf(secret) });
    guest.say(word);
    expect((await gm.next("message")).at(-1)).toBe(word);
    await Promise.all([guest.next("disconnect"), ways("DELETE", "proxy")]);
    expect(await statusAt(address, "/join")).toBe("ECONNREFUSED");
  }
});

onLinux("a tunnel reaches only the players' app, says why it failed, and ends with the host", async () => {
  const { key, data, stop, ways, standIn, tunnelIs, failsWith, runProgram } = await started();
  expect(existsSync(join(data, "tunnel"))).toBe(false);
  const first = await runProgram();
  expect(first.file.startsWith(join(data, "tunnel"))).toBe(true);
  first.announce(ADDRESS);
  await expectOnlyPlayersApp(first.target, key);
  await tunnelIs({ status: "opening" });
  first.connect();
  await tunnelIs({ status: "open", addresses: [ADDRESS] });
  first.log("INF Retrying connection in up to 2s");
  await tunnelIs({ status: "interrupted" });
  first.exit();
  await failsWith("program stopped, so the tunnel has closed");
  expect(await statusAt(first.target, "/join")).toBe("ECONNREFUSED");

  (await runProgram()).exit('2026-01-01T12:00:00Z ERR No tunnel status_code="429 Too Many Requests"\n');
  await failsWith("too many requests");

  const closed = await runProgram();
  expect((await ways("DELETE", "tunnel")).tunnel).toEqual({ status: "closed" });
  await closed.ended;

  const last = await runProgram();
  stop("SIGKILL");
  await last.ended;
  expect(standIn.downloads).toBe(1);
});

onLinux("a download that is refused or cut short is not kept", async () => {
  const { ways, standIn, failsWith, runProgram } = await started();
  const { download } = standIn;
  for (const broken of [
    (response, program) => response.writeHead(404).end(program),
    (response) => response.writeHead(200).write("#!/bin/sh\n", () => response.destroy()),
  ]) {
    standIn.download = broken;
    await ways("PUT", "tunnel");
    await failsWith("download of Cloudflare's program failed");
  }
  standIn.download = download;
  await runProgram();
  expect(standIn.downloads).toBe(3);
});

test.each([
  [{ hasDownloaded: true, complaints: ["Error: getaddrinfo ENOTFOUND github.com"] }, "internet cannot be reached"],
  [{ hasProgramRun: true, complaints: ["failed to request: dial tcp: no such host"] }, "internet cannot be reached"],
  [{ hasProgramRun: true, address: ADDRESS, isTimedOut: true, complaints: [] }, "port 7844"],
  [{ hasProgramRun: true, complaints: ["2026-01-01T12:04:29Z ERR id=4291"] }, "stopped before the tunnel was open"],
  [{ complaints: ["Error: Unsupported platform: freebsd"] }, "not made for this computer"],
])("a tunnel that got as far as %j says %s", (progress, words) => {
  expect(failureOf(progress)).toMatchObject({ reason: expect.stringContaining(words) });
});
