import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import proxyAddr from "proxy-addr";

const isNearby = proxyAddr.compile(["loopback", "linklocal", "uniquelocal"]);
const isLoopback = proxyAddr.compile("loopback");

/** One household is often given a whole /56, and may use any address in it. */
function networkOf(ipv6: string): string {
  // A URL writes an address in one way, in hexadecimal throughout.
  const tidy = new URL(`http://[${ipv6.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = tidy.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const digits = groups.map((group) => group.padStart(4, "0")).join("");
  return digits.slice(0, 14);
}

/**
 * Whom a request counts against. A proxy on this computer or its network names that in `X-Forwarded-For`. It is `null`
 * for this computer itself, which is everyone if its proxy names nobody. An address never earns anything but a limit.
 */
export function senderOf(request: IncomingMessage): string | null {
  // A socket that has closed has no address.
  const named = request.socket.remoteAddress ? proxyAddr(request, isNearby) : "";
  // Some proxies add the port, and a listener on IPv6 puts a prefix before IPv4.
  const [, ipv4, ipv6] = /^(?:::ffff:)?([\d.]+)(?::\d+)?$|^\[(.+)\](?::\d+)?$/i.exec(named) ?? [];
  const address = ipv4 ?? ipv6 ?? named;
  if (isLoopback(address, 0)) return null;
  return isIPv6(address) ? networkOf(address) : address;
}
