import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout } from "node:timers/promises";

const PACKET_BYTES = 8000;

/**
 * A reverse proxy on loopback, as a GM might put in front of the host, which then sees its own name and address.
 * `relayed` counts the WebSockets and the bytes that the host has sent on them, which can be slowed.
 */
export async function reverseProxy(site, { bytesASecond = Infinity } = {}) {
  const relayed = { sockets: 0, bytes: 0 };
  async function* slowed(chunks) {
    for await (const chunk of chunks)
      for (let from = 0; from < chunk.length; from += PACKET_BYTES) {
        const packet = chunk.subarray(from, from + PACKET_BYTES);
        await setTimeout((1000 * packet.length) / bytesASecond);
        relayed.bytes += packet.length;
        yield packet;
      }
  }
  const { host, hostname, port } = new URL(site);
  const forwarded = ({ headers }) => ({ ...headers, host, "x-forwarded-host": headers.host });
  const sockets = new Set();
  const server = createServer((asked, response) => {
    const onward = request({ hostname, port, path: asked.url, method: asked.method, headers: forwarded(asked) });
    onward.on("response", (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    asked.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("connection", (socket) => sockets.add(socket));
  server.on("upgrade", (asked, socket) => {
    const onward = connect(Number(port), hostname).on("error", () => socket.destroy());
    const headers = Object.entries(forwarded(asked)).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    socket.on("error", () => undefined).on("close", () => onward.destroy());
    relayed.sockets++;
    pipeline(socket.pipe(onward), slowed, socket, () => undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    site: `http://127.0.0.1:${server.address().port}/`,
    relayed,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
