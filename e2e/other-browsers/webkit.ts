import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { onPath } from "../helpers/programs.js";

/** A driver that has stopped answering must still be ended before the test's time is up. */
const TIMEOUT_MS = 60_000;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as any;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK in a window on a screen of its own, over classic WebDriver, which Playwright does not speak. */
export async function startWebKit({ width, height }) {
  if (!onPath("WebKitWebDriver") || !onPath("Xvfb"))
    throw new Error("Install WebKitGTK's driver and Xvfb (on Debian: sudo apt install webkit2gtk-driver xvfb).");
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = String(await once(screen.stdout, "data")).trim();
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${display}`, WEBKIT_DISABLE_DMABUF_RENDERER: "1" },
    stdio: "ignore",
  });
  // The browser ends when its screen does.
  const stop = () => [driver, screen].forEach((program) => program.kill());

  const request = async (path, body?, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  const command = (path, body?, method?) => request(`/session/${session}${path}`, body, method);
  const act = (source) => command("/actions", { actions: [{ id: source.type, ...source }] });
  try {
    await expect(() => request("/status")).toPass({ timeout: 60_000 });
    session = (await request("/session", { capabilities: {} })).sessionId;
    await command("/window/rect", { width, height });
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => command("/url", { url }),
    reload: () => command("/refresh", {}),
    run: (script, given?) =>
      command("/execute/sync", { script: `return (${script})(arguments[0])`, args: [given ?? null] }),
    clickAt: (x, y) =>
      act({
        type: "pointer",
        actions: [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      }),
    type: (text) =>
      act({
        type: "key",
        actions: Array.from(text).flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      }),
    async upload(selector, text) {
      const [element] = Object.values(await command("/element", { using: "css selector", value: selector }));
      await command(`/element/${element as string}/value`, { text });
    },
    screenshot: async () => Buffer.from(await command("/screenshot"), "base64"),
    close: () => command("", undefined, "DELETE").finally(stop),
  };
}
