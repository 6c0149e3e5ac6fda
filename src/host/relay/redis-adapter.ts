import { createClient } from "@redis/client";
import { createAdapter } from "@socket.io/redis-adapter";
import type { ServerOptions } from "socket.io";

const RETRY_MS = 500;
/** A Redis that has stalled would otherwise have every message kept for it. */
const MAX_WAITING_COMMANDS = 5000;

/** Lets hubs share rooms. It rejects if Redis cannot be reached now, and rides out any later break. */
export async function redisAdapter(url: string, tell: (news: string) => void): Promise<ServerOptions["adapter"]> {
  let state: "starting" | "up" | "down" = "starting";
  const publisher = createClient({
    url,
    // Old messages are of no use to a table, whose screens catch up by themselves.
    disableOfflineQueue: true,
    commandsQueueMaxLength: MAX_WAITING_COMMANDS,
    socket: { reconnectStrategy: (_, cause) => (state === "starting" ? cause : RETRY_MS) },
  });
  const subscriber = publisher.duplicate({ disableOfflineQueue: false });
  subscriber.on("error", () => undefined);
  publisher.on("error", () => {
    if (state !== "up") return;
    state = "down";
    tell("Redis has gone. Until it is back, only those on this hub hear each other.");
  });
  publisher.on("ready", () => {
    if (state === "down") tell("Redis is back.");
    state = "up";
  });
  await Promise.all([publisher.connect(), subscriber.connect()]);
  // The adapter does not catch a failed publish, which would end the process.
  const publish = publisher.publish.bind(publisher);
  Object.assign(publisher, { publish: (channel: string, message: Buffer) => publish(channel, message).catch(() => 0) });
  return createAdapter(publisher, subscriber, { key: "weathergage" });
}
