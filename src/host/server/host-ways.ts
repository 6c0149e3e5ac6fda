import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { createTaskQueue } from "../../formats/journal/task-queue.ts";
import { isInUse, type WayName, WAYS, WAYS_PATH, type WaysIn, type WayState } from "../../formats/ways-in.ts";
import { errorCode } from "../file-errors.ts";
import type { Relay } from "../relay/relay.ts";
import { QuickTunnel } from "../tunnel/quick-tunnel.ts";
import { addressAt, EVERY_INTERFACE, lanAddresses, LOOPBACK } from "./network.ts";
import { PlayersListener } from "./players-listener.ts";
import { type HttpReply, jsonReply } from "./reply.ts";

/** How far above the host's own port each listens. Browsers keep a seat by its port, so the first free one is used. */
const PORT_OFFSETS = { lan: [1, 3, 5, 7], proxy: [2, 4, 6, 8] };

interface HostWaysOptions {
  /** The built app, and the data folder. */
  readonly folder: string;
  readonly data: string;
  readonly relay: Relay;
  /** The host's own listener is on the network already. */
  readonly isLanFixed: boolean;
  readonly hostPort: () => number;
}

/** The ways by which players reach the GM's own host. Each is closed until the GM's page opens it. */
export class HostWays {
  private readonly options: HostWaysOptions;
  private readonly run = randomUUID();
  private readonly enqueue = createTaskQueue();
  private readonly listeners: Record<WayName, PlayersListener>;
  private readonly tunnel: QuickTunnel;
  private readonly failures = new Map<WayName, WayState>();

  constructor(options: HostWaysOptions) {
    this.options = options;
    const listener = (): PlayersListener => new PlayersListener(options.folder, options.relay);
    this.listeners = { lan: listener(), tunnel: listener(), proxy: listener() };
    this.tunnel = new QuickTunnel(join(options.data, "tunnel"), () => this.listeners.tunnel.close());
  }

  get state(): WaysIn {
    const { isLanFixed, hostPort } = this.options;
    const { lan, proxy } = this.listeners;
    const listening = (way: WayName, port: number | null, hosts: () => string[]): WayState =>
      port === null
        ? (this.failures.get(way) ?? { status: "closed" })
        : { status: "open", addresses: hosts().map((host) => addressAt(host, port)) };
    return {
      run: this.run,
      isLanFixed,
      lan: listening("lan", isLanFixed ? hostPort() : lan.port, lanAddresses),
      tunnel: this.failures.get("tunnel") ?? this.tunnel.state,
      proxy: listening("proxy", proxy.port, () => [LOOPBACK]),
    };
  }

  get isAnyInUse(): boolean {
    const { state } = this;
    return WAYS.some((way) => isInUse(state[way]));
  }

  /** Answers the GM's request under `WAYS_PATH`. */
  async reply(method: string | undefined, path: string): Promise<HttpReply> {
    const way = WAYS.find((each) => path === `/${WAYS_PATH}${each}`);
    if (way && (method === "PUT" || method === "DELETE")) await this.enqueue(() => this.turn(way, method === "PUT"));
    else if (method !== "GET" || path !== `/${WAYS_PATH}`) return [404, "There is no such way in."];
    return jsonReply(this.state);
  }

  private async turn(way: WayName, on: boolean): Promise<void> {
    this.failures.delete(way);
    try {
      if (on) return await this.open(way);
    } catch (error) {
      const reason =
        errorCode(error) === "EADDRINUSE"
          ? "Other programs have the ports that this needs. Start Weathergage with another --port."
          : `This computer would not allow it (${errorCode(error) ?? String(error)}).`;
      this.failures.set(way, { status: "failed", reason });
    }
    this.listeners[way].close();
    if (way === "tunnel") this.tunnel.close();
  }

  private async open(way: WayName): Promise<void> {
    const { isLanFixed, hostPort } = this.options;
    const listener = this.listeners[way];
    if (way === "tunnel") return this.tunnel.open(`http://${LOOPBACK}:${await listener.open(LOOPBACK, [0])}`);
    if (way === "lan" && isLanFixed) return;
    const ports = PORT_OFFSETS[way].map((offset) => hostPort() + offset);
    await listener.open(way === "lan" ? EVERY_INTERFACE : LOOPBACK, ports);
  }
}
