import type { ServerResponse } from "node:http";
import type { Bytes } from "../../formats/embedded-images.ts";

export type HttpReply = readonly [status: number, body: string | Bytes, type?: string];

export function jsonReply(value: unknown): HttpReply {
  return [200, JSON.stringify(value), "application/json"];
}

export function sendReply(
  response: ServerResponse,
  [status, body, type = "text/plain; charset=utf-8"]: HttpReply,
): void {
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}
