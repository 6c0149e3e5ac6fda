import type { IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";

export const LOOPBACK = "127.0.0.1";
export const EVERY_INTERFACE = "0.0.0.0";

export function addressAt(host: string, port: number): string {
  return `http://${host}:${port}/`;
}

/**
 * Whether a page of another site made the request. A proxy that changes `Host` passes the original in `X-Forwarded-
 * Host`.
 */
export function isCrossOrigin({ headers }: IncomingMessage): boolean {
  const site = headers.origin?.toLowerCase().replace(/^https?:\/\//, "");
  return (
    site !== undefined &&
    ![headers.host, headers["x-forwarded-host"]].some((name) => name?.toString().toLowerCase() === site)
  );
}

/** This computer's addresses on its networks, those of a home network first. */
export function lanAddresses(): string[] {
  const rank = (address: string): number => ["10.", "192.168."].findIndex((start) => address.startsWith(start));
  return Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(b) - rank(a));
}
