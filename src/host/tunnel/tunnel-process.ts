import { subscribe } from "node:diagnostics_channel";
import { startTunnel } from "untun";
import * as z from "zod/mini";
import { REPORTS } from "./tunnel-output.ts";

const responseShape = z.object({ response: z.object({ statusCode: z.number() }) });

function giveUp(cause: unknown): never {
  console.error(String(cause));
  process.exit(1);
}

/**
 * The whole work of the tunnel's process, which ends when Cloudflare's program does or the host lets go of it. untun
 * needs a process of its own: it takes over signals, keeps its program in the temporary folder, leaves a rejection
 * unhandled, and does not tell of the program's end.
 */
export async function runTunnelProcess(url: string, config: string): Promise<void> {
  if (!process.channel) giveUp("Open a tunnel with the Invite button.");
  let close = async (): Promise<void> => undefined;
  process.once("disconnect", () => void close().finally(() => process.exit()));
  process.channel.unref();
  // The host may have gone, and its pipes with it, while the program has still to be stopped.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  process.on("unhandledRejection", () => undefined);

  subscribe("http.client.request.start", () => console.log(REPORTS.downloading));
  // untun would save an error page as the program, and run it.
  subscribe("http.client.response.finish", (message) => {
    const { statusCode } = responseShape.parse(message).response;
    if (statusCode !== 200 && statusCode !== 302) giveUp(`The download was answered with status ${statusCode}.`);
  });

  // The GM has agreed on the Invite screen.
  const options = { url, acceptCloudflareNotice: true, verifyTLS: true, extraArgs: ["--config", config] };
  const tunnel = await startTunnel(options).catch(giveUp);
  if (!tunnel) return;
  close = () => tunnel.close();
  // If there is no address, the program's own output has said why.
  await tunnel.getURL().then(
    (address) => console.log(`${REPORTS.address}${address}`),
    () => undefined,
  );
}
