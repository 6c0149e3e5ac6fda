import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { printable } from "../printable.ts";
import { HASHED_FILE, sendAppFile } from "./app-files.ts";
import { type HttpReply, sendReply } from "./reply.ts";

export interface Site {
  /** The built app. */
  readonly folder: string;
  /** Each becomes a meta tag in the pages, which tells them what serves them. */
  readonly tags: readonly string[];
  /** The GM's page is left out, and its address gives the players'. */
  readonly isForPlayers?: boolean;
  /** Answers the paths that are not files of the app. */
  readonly route?: (request: IncomingMessage, path: string) => Promise<HttpReply> | undefined;
}

function pageFor(path: string, { isForPlayers }: Site): string | undefined {
  const isFront = /^\/(index\.html)?$/.test(path);
  if (isFront && !isForPlayers) return "index.html";
  return isFront || /^\/(join|display(\/|\/index\.html)?)$/.test(path) ? "display/index.html" : undefined;
}

/** A page is read each time, since a rebuild renames the files that it loads. */
async function pageReply(file: string, path: string, { folder, tags }: Site): Promise<HttpReply> {
  const metaTags = tags.map((name) => `<meta name="weathergage-${name}" content="yes">`).join("");
  const built = await readFile(join(folder, file), "utf8");
  // The players' page is built for `display/`. Anywhere else, its files' addresses would climb out of a proxy's path.
  const page = path.startsWith("/display/") ? built : built.replaceAll('="../', '="./');
  return [200, page.replace("</head>", `${metaTags}</head>`), "text/html; charset=utf-8"];
}

async function respond(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [path = "/"] = (request.url ?? "/").split("?");
  const page = pageFor(path, site);
  response.setHeader("X-Content-Type-Options", "nosniff");
  const reply = page ? pageReply(page, path, site) : site.route?.(request, path);
  if (reply) sendReply(response, await reply);
  // These are all that the players' page loads. The GM's page could be asked for under many other spellings.
  else if (site.isForPlayers && !HASHED_FILE.test(path)) sendReply(response, [404, "There is no such page."]);
  else sendAppFile(site.folder, path, request, response);
}

/** A server of the built app, which is not yet listening. */
export function siteServer(site: Site): Server {
  const server = createServer((request, response) => {
    respond(site, request, response).catch((error: unknown) => {
      // The cause may name a path of this computer, so it goes to the terminal and not to whoever asked.
      console.error(`A request failed: ${printable(String(error))}`);
      if (response.headersSent) response.destroy();
      else sendReply(response, [503, "Weathergage cannot answer that just now. If it is being rebuilt, try again."]);
    });
  });
  // Node stops listening for a connection's errors once it asks for an upgrade, and an unhandled error ends the
  // process.
  server.on("connection", (socket) => socket.on("error", () => socket.destroy()));
  return server;
}

/** Gives the port that it has got, which a port of 0 leaves to the system. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  await once(server.listen(port, host), "listening");
  const bound = server.address();
  return typeof bound === "object" && bound ? bound.port : port;
}
