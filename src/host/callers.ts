import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";

export const LOOPBACK = "127.0.0.1";

/** Someone at this computer, someone elsewhere on the network, or a foreign page in anyone's browser. */
export type Caller = "own" | "guest" | "foreign";

export function callerOf({ headers: { host = "", origin }, socket }: IncomingMessage): Caller {
  const name = host.toLowerCase().replace(/:\d+$/, "");
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) return "foreign";
  if (name === "localhost" || name === LOOPBACK) return socket.remoteAddress === LOOPBACK ? "own" : "guest";
  // Any other name is a page that has pointed its own name at this computer.
  return isIP(name) === 4 || name === `${hostname().toLowerCase()}.local` ? "guest" : "foreign";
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
