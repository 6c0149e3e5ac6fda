import type { ServerResponse } from "node:http";
import type { Bytes } from "../files/enclosures.ts";

export type Reply = readonly [status: number, body: string | Bytes, type?: string];

export function json(value: unknown): Reply {
  return [200, JSON.stringify(value), "application/json"];
}

export function sendReply(response: ServerResponse, [status, body, type = "text/plain; charset=utf-8"]: Reply): void {
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}
