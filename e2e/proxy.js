import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/** A reverse proxy on loopback, as a GM might put in front of the host. The host sees its own name and address. */
export async function reverseProxy(site) {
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
    socket.pipe(onward).pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    site: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
