import { io, type ManagerOptions, type Socket, type SocketOptions } from "socket.io-client";
import { RELAY_PATH } from "../protocol/relay-events.ts";

/** A connection to the relay of the site at this address, which may be under a proxy's path. It is not yet open. */
export function relaySocket(site: string, options: Partial<ManagerOptions & SocketOptions>): Socket {
  const { origin, pathname } = new URL(`.${RELAY_PATH}`, site);
  return io(origin, {
    path: pathname,
    transports: ["websocket"],
    forceNew: true,
    autoConnect: false,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
    timeout: 10_000,
    ...options,
  });
}
