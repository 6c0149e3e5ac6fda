import { fetchWithKey, host$ } from "./host-connection.ts";

/** Whether the command served this page and the page has its key, so that files are kept for it. */
export function hasDataFolder(): boolean {
  return host$.value !== "absent" && host$.value !== "locked";
}

/** Reads from the host's data folder or, given a body, writes to it. */
export function fetchDataFolder(path: string, body?: string | Blob): Promise<Response> {
  return fetchWithKey(`data/${path}`, body === undefined ? {} : { method: "PUT", body });
}
