import type { ServerOptions } from "socket.io";
import type { RelayLimits } from "../relay/limits.ts";
import { Relay } from "../relay/relay.ts";
import { addressAt, EVERY_INTERFACE, LOOPBACK } from "./network.ts";
import { listen, siteServer } from "./site.ts";

export interface HubOptions {
  readonly folder: string;
  readonly port: number;
  /** Other computers may reach it, and not only a proxy on this one. */
  readonly lan: boolean;
  readonly limits: RelayLimits;
  readonly adapter: ServerOptions["adapter"] | undefined;
}

/** Serves the app and rooms to anyone, and keeps no files. Gives its address. */
export async function startHub({ folder, port, lan, limits, adapter }: HubOptions): Promise<string> {
  const server = siteServer({ folder, tags: ["hub"] });
  // A static copy of the app may be on any site, and no cookie or address stands for anyone here.
  new Relay({ mayHoldRoom: () => true, allowsOrigin: () => true, limits, adapter }).attach(server);
  return addressAt(LOOPBACK, await listen(server, port, lan ? EVERY_INTERFACE : LOOPBACK));
}
