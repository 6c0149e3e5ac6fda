import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";
/** Any other name is a foreign page that has pointed its own name at this computer. */
const OWN_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;

export interface Serving {
  readonly folder: string;
  readonly port: number;
  /** A saved battle for the page to open. */
  readonly battle: string | null;
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" }).end(body);
}

/** Serves the built app to this computer alone, and gives its address. */
export async function serve({ folder, port, battle }: Serving): Promise<string> {
  const files = sirv(folder, { etag: true });
  // The id lets the page tell a reload, which resumes, from a new run, which opens the file afresh.
  const offer = battle === null ? "" : `<meta name="weathergage-battle" content="${randomUUID()}">`;
  const page = readFileSync(join(folder, "index.html"), "utf8").replace("</head>", `${offer}</head>`);

  const server = createServer((request, response) => {
    const [path] = (request.url ?? "/").split("?");
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (!OWN_HOST.test(request.headers.host ?? ""))
      send(response, 403, "text/plain", "Weathergage answers only to localhost.");
    else if (path === "/" || path === "/index.html") send(response, 200, "text/html", page);
    else if (path === "/battle.json" && battle !== null) send(response, 200, "application/json", battle);
    else files(request, response);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  const address = server.address();
  return `http://${LOOPBACK}:${typeof address === "object" && address ? address.port : port}/`;
}
