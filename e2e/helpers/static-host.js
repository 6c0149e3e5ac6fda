import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const BASE = "/games/sea/";

/** Serves a build as any web server would, some folders down. */
export async function staticHost(folder = "dist/app") {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}${BASE}`,
    stop: () => server.close().closeAllConnections(),
  };
}
