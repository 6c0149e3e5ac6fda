import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { type HostInfo, HOW_TO_CONNECT, KEY_PARAMETER } from "../../formats/host-protocol.ts";
import { WAYS_PATH } from "../../formats/ways-in.ts";
import { DEFAULT_LIMITS } from "../relay/limits.ts";
import { Relay } from "../relay/relay.ts";
import { DataFolder } from "./data-folder.ts";
import { dataReply } from "./data-routes.ts";
import { isFromGm, isSameKey, newKey } from "./gm-key.ts";
import { HostWays } from "./host-ways.ts";
import { addressAt, EVERY_INTERFACE, isCrossOrigin, lanAddresses, LOOPBACK } from "./network.ts";
import { type HttpReply, jsonReply } from "./reply.ts";
import { listen, siteServer } from "./site.ts";

export interface ServerOptions {
  readonly folder: string;
  /** The folder in which battles, designs, creatures and pictures are kept. */
  readonly data: string;
  readonly port: number;
  /** A saved battle for the page to open. */
  readonly battle: string | null;
  /** Players' devices on the network may join. */
  readonly lan: boolean;
}

export interface RunningServer {
  /** The GM's link, with the key in it. */
  readonly link: string;
  /** Why the key could not be stored, in which case it lasts only for this run. */
  readonly keyFailure: unknown;
  /** Where other devices can join, with `lan`. */
  readonly addresses: readonly string[] | null;
}

/** A GM may prepare all day before anyone joins, and keeps nobody else from a room here. */
const IDLE_SECONDS = 7 * 24 * 60 * 60;

const GM_PATHS = /^\/(data\/|ways\/|host\.json$|battle\.json$)/;

/** Serves the built app to anyone who can reach it, and the GM's files to whoever has the key. */
export async function startServer({ folder, data, port, battle, lan }: ServerOptions): Promise<RunningServer> {
  const dataFolder = new DataFolder(data);
  const { key, keyFailure } = await dataFolder.key().then(
    (stored) => ({ key: stored, keyFailure: null }),
    (error: unknown) => ({ key: newKey(), keyFailure: error }),
  );
  const servedBattleId = battle === null ? null : randomUUID();

  const relay = new Relay({
    mayHoldRoom: (given) => isSameKey(given, key),
    allowsOrigin: (request) => !isCrossOrigin(request),
    limits: { ...DEFAULT_LIMITS, idleSeconds: IDLE_SECONDS },
  });
  const ways = new HostWays({ folder, data, relay, isLanFixed: lan, hostPort: (): number => boundPort });

  const gmReply = async (request: IncomingMessage, path: string): Promise<HttpReply> => {
    if (!isFromGm(request, key)) return [403, `This browser does not have the GM's key. ${HOW_TO_CONNECT}`];
    if (path === "/host.json")
      return jsonReply({ battle: servedBattleId, isOpenToPlayers: ways.isAnyInUse } satisfies HostInfo);
    if (path.startsWith(`/${WAYS_PATH}`)) return ways.reply(request.method, path);
    if (path !== "/battle.json") return dataReply(request, path, dataFolder);
    return battle === null ? [404, "The command was given no file."] : [200, battle, "application/json"];
  };

  const server = siteServer({
    folder,
    tags: ["host", ...(lan ? ["lan"] : [])],
    route: (request, path) => (GM_PATHS.test(path) ? gmReply(request, path) : undefined),
  });
  relay.attach(server);
  const boundPort = await listen(server, port, lan ? EVERY_INTERFACE : LOOPBACK);
  const addresses = lan ? lanAddresses().map((host) => addressAt(host, boundPort)) : null;
  return { link: `${addressAt(LOOPBACK, boundPort)}?${KEY_PARAMETER}=${key}`, keyFailure, addresses };
}
