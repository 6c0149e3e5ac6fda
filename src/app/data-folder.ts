import { DATA_HEADER } from "../files/data-listing.ts";
import { hostSays } from "./preferences.ts";

/** A host that has been suspended takes a request and never answers. */
const PATIENCE_MS = 60_000;

/** Whether the command served this page, and so keeps files for it. */
export function hasDataFolder(): boolean {
  return hostSays("data") !== undefined;
}

/** Reads from the host's data folder or, given a body, writes to it. */
export function askHost(path: string, body?: string | Blob): Promise<Response> {
  const [headers, signal] = [{ [DATA_HEADER]: "1" }, AbortSignal.timeout(PATIENCE_MS)];
  return fetch(`data/${path}`, { headers, signal, ...(body !== undefined && { method: "PUT", body }) });
}
