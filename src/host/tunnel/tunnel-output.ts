import type { WayState } from "../../formats/ways-in.ts";
import { printable } from "../printable.ts";

/** The hidden subcommand that runs the tunnel's process. */
export const TUNNEL_COMMAND = "tunnel-process";

/** How that process starts its own lines, among those of Cloudflare's program. */
export const REPORTS = { downloading: "weathergage downloading", address: "weathergage address " };

/** Lines of the program's log. */
export const LOG_LINES = {
  any: /^\S+Z (INF|WRN|ERR) /,
  connected: /Registered tunnel connection/,
  interrupted: /Retrying connection|Connection terminated/,
};

const MAX_DETAIL_LENGTH = 300;

/** How far the tunnel had got. */
export interface TunnelProgress {
  hasDownloaded?: boolean;
  hasProgramRun?: boolean;
  hasConnected?: boolean;
  isTimedOut?: boolean;
  address?: string;
  /** The last few, other than the program's chatter. */
  complaints: string[];
}

function reasonFor(progress: TunnelProgress): string {
  const said = (pattern: RegExp): boolean => progress.complaints.some((line) => pattern.test(line));
  if (progress.hasConnected) return "Cloudflare's program stopped, so the tunnel has closed and its link is dead.";
  if (said(/Unsupported (platform|architecture)/)) return "Cloudflare's program is not made for this computer.";
  if (said(/ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|no such host|dial tcp|network is unreachable/))
    return "The internet cannot be reached. Check this computer's connection.";
  if (!progress.hasProgramRun)
    return progress.hasDownloaded
      ? "The download of Cloudflare's program failed, or gave a file that this computer cannot run."
      : "Cloudflare's program would not start. The next try will download it afresh.";
  if (said(/Too Many Requests|error code: 1015|status\D{0,8}429/))
    return "Cloudflare has had too many requests for tunnels from your network. Wait some minutes.";
  if (progress.address && progress.isTimedOut)
    return "The tunnel could not connect to Cloudflare. This network may block port 7844, which it needs.";
  return progress.isTimedOut
    ? "Cloudflare did not answer in time."
    : "Cloudflare's program stopped before the tunnel was open. The service may be down.";
}

export function failureOf(progress: TunnelProgress): WayState {
  const detail = printable(progress.complaints.at(-1)?.slice(0, MAX_DETAIL_LENGTH) ?? "");
  return { status: "failed", reason: reasonFor(progress), ...(detail && { detail }) };
}
