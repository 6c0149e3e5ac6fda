import { existsSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import send from "send";

/** The build names each of these for its contents, so it never changes. */
export const HASHED_FILE = /^\/assets\/\w[\w.-]*$/;

/** The kinds of file that the build has also written compressed, and how, with the smaller first. */
const COMPRESSED_TYPES: Readonly<Record<string, string>> = { ".js": "text/javascript", ".css": "text/css" };
const ENCODINGS = [
  { name: "br", suffix: ".br" },
  { name: "gzip", suffix: ".gz" },
];

function acceptedEncodings({ headers }: IncomingMessage): string[] {
  return (headers["accept-encoding"] ?? "").split(",").flatMap((item) => {
    const [name = "", weight = "q=1"] = item.toLowerCase().replaceAll(" ", "").split(";");
    return Number(weight.slice(2)) > 0 ? name : [];
  });
}

export function sendAppFile(folder: string, path: string, request: IncomingMessage, response: ServerResponse): void {
  const isHashed = HASHED_FILE.test(path);
  const type = isHashed ? COMPRESSED_TYPES[extname(path)] : undefined;
  const accepted = type ? acceptedEncodings(request) : [];
  const encoding = ENCODINGS.find(
    ({ name, suffix }) => accepted.includes(name) && existsSync(join(folder, path + suffix)),
  );
  const options = { root: folder, index: false, ...(isHashed && { maxAge: "1y", immutable: true }) };
  send(request, path + (encoding?.suffix ?? ""), options)
    .on("headers", () => {
      if (type) response.setHeader("Vary", "Accept-Encoding").setHeader("Content-Type", `${type}; charset=utf-8`);
      if (encoding) response.setHeader("Content-Encoding", encoding.name);
    })
    .pipe(response);
}
