import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { callerOf, lanAddresses, LOOPBACK } from "./callers.ts";
import { DataFolder } from "./data-folder.ts";
import { serveData } from "./data-routes.ts";

export interface Serving {
  readonly folder: string;
  /** The folder in which battles, designs and pictures are kept. */
  readonly data: string;
  readonly port: number;
  /** A saved battle for the page to open. */
  readonly battle: string | null;
  /** Players' devices on the network may join. */
  readonly lan: boolean;
}

export interface Addresses {
  readonly own: string;
  readonly lan: readonly string[];
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" }).end(body);
}

/** A built page, with what the host has to tell it. */
function pageAt(path: string, news: Readonly<Record<string, string | false>>): string {
  const tags = Object.entries(news).map(([name, value]) =>
    value === false ? "" : `<meta name="weathergage-${name}" content="${value}">`,
  );
  return readFileSync(path, "utf8").replace("</head>", `${tags.join("")}</head>`);
}

/** Serves the built app: the GM's page to this computer alone, and with `lan` the players' pages to anyone. */
export async function serve({ folder, data, port, battle, lan }: Serving): Promise<Addresses> {
  const files = sirv(folder, { etag: true });
  const dataFolder = new DataFolder(data);
  // The id lets the page tell a reload, which resumes, from a new run, which opens the file afresh.
  const gmPage = pageAt(join(folder, "index.html"), {
    battle: battle !== null && randomUUID(),
    lan: lan && "gm",
    data: "kept",
  });
  const playersPage = (guest: boolean): string => pageAt(join(folder, "display/index.html"), { lan: guest && "guest" });
  const addresses = (): Addresses => {
    const bound = server.address();
    const at = (host: string): string => `http://${host}:${typeof bound === "object" && bound ? bound.port : port}/`;
    return { own: at(LOOPBACK), lan: lan ? lanAddresses().map(at) : [] };
  };

  const server = createServer((request, response) => {
    const [path = "/"] = (request.url ?? "/").split("?");
    const caller = callerOf(request);
    const own = caller === "own";
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (caller === "foreign" || !(own || lan))
      send(response, 403, "text/plain", "Weathergage does not answer to that address.");
    else if (/^\/(index\.html)?$/.test(path)) {
      if (own) send(response, 200, "text/html", gmPage);
      else response.writeHead(302, { Location: "/join" }).end();
    } else if (/^\/display\/?$/.test(path)) send(response, 200, "text/html", playersPage(!own));
    else if (path === "/join" && lan) send(response, 200, "text/html", playersPage(true));
    else if (path === "/battle.json" && own && battle !== null) send(response, 200, "application/json", battle);
    else if (path === "/addresses.json" && own)
      send(response, 200, "application/json", JSON.stringify(addresses().lan));
    else if (path.startsWith("/data/")) void serveData(request, response, path, dataFolder);
    else files(request, response);
  });
  if (lan) (await import("./relay.ts")).relay(server);
  await once(server.listen(port, lan ? "0.0.0.0" : LOOPBACK), "listening");
  return addresses();
}
