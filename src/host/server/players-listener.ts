import type { Server } from "node:http";
import type { Socket } from "node:net";
import { errorCode } from "../file-errors.ts";
import type { Relay } from "../relay/relay.ts";
import { listen, siteServer } from "./site.ts";

/** Serves the players' app and the relay, and nothing else. It can be opened and closed while the host runs. */
export class PlayersListener {
  /** `null` while it is closed. */
  port: number | null = null;
  private readonly server: Server;
  private readonly connections = new Set<Socket>();

  constructor(folder: string, relay: Relay) {
    this.server = siteServer({ folder, tags: ["lan"], isForPlayers: true });
    relay.attach(this.server);
    // Node's own list leaves out the connections that have become WebSockets.
    this.server.on("connection", (socket) => {
      this.connections.add(socket);
      socket.once("close", () => this.connections.delete(socket));
    });
  }

  /** Listens on the first of the ports that is free. */
  async open(host: string, [port = 0, ...others]: readonly number[]): Promise<number> {
    if (this.port !== null) return this.port;
    try {
      return (this.port = await listen(this.server, port, host));
    } catch (error) {
      if (errorCode(error) !== "EADDRINUSE" || others.length === 0) throw error;
      return this.open(host, others);
    }
  }

  close(): void {
    if (this.port === null) return;
    this.port = null;
    this.server.close();
    for (const socket of this.connections) socket.destroy();
  }
}
