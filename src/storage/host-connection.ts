import { BehaviorSubject, defer, first, repeat } from "rxjs";
import { readPreference, writePreference } from "../browser/preferences.ts";
import { type HostInfo, hostInfoSchema, KEY_HEADER, KEY_PARAMETER } from "../formats/host-protocol.ts";

/** A host that has been suspended takes a request and never answers. */
const TIMEOUT_MS = { info: 5000, files: 60_000 };
const RETRY_MS = 1000;
export const LOCAL_NAMES = ["localhost", "127.0.0.1"];

/** A static site has no host. A page without the key is `locked` out of its host, and works as a static site does. */
export type HostState = "absent" | "locked" | "unreachable" | HostInfo;

export const host$ = new BehaviorSubject<HostState>("absent");

/** Emits once, as soon as players may come: the GM has invited them before, or the host is open to them. */
export const expectsPlayers$ = host$.pipe(
  first((state) => (typeof state === "object" && state.isOpenToPlayers) || readPreference("inviteChoices") !== null),
);

/** Reads a flag that the command has written into the page, and that needs no key. */
export function hasHostMetaTag(name: "host" | "hub" | "lan"): boolean {
  return document.querySelector(`meta[name="weathergage-${name}"]`) !== null;
}

function keyInAddress(): string | null {
  return new URLSearchParams(location.search).get(KEY_PARAMETER);
}

/**
 * Read each time, since a link that is opened in another tab may bring a new one. It is not a cookie, which every port
 * would get.
 */
export function hostKey(): string {
  return keyInAddress() ?? readPreference("gmKey") ?? "";
}

export function fetchWithKey(path: string, options: RequestInit = {}): Promise<Response> {
  return fetch(path, {
    headers: { [KEY_HEADER]: encodeURIComponent(hostKey()) },
    signal: AbortSignal.timeout(TIMEOUT_MS.files),
    ...options,
  });
}

export async function fetchHostState(): Promise<HostState> {
  if (!hostKey()) return "locked";
  try {
    const response = await fetchWithKey("host.json", { signal: AbortSignal.timeout(TIMEOUT_MS.info) });
    return response.status === 403 ? "locked" : hostInfoSchema.parse(await response.json());
  } catch {
    return "unreachable";
  }
}

/** Takes the key out of the address bar, where players could read it, and remembers it if the host takes it. */
async function signIn(): Promise<HostState> {
  const [linked, state] = [keyInAddress(), await fetchHostState()];
  if (linked === null) return state;
  // A wrong link, which any site can open, must not cost the browser its key.
  if (typeof state === "object" || (state === "unreachable" && !readPreference("gmKey")))
    writePreference("gmKey", linked);
  // With storage turned off, the address is the only place for it.
  if (state !== "locked" && !readPreference("gmKey")) return state;
  history.replaceState(null, "", location.pathname);
  return state === "locked" ? fetchHostState() : state;
}

/** Finds out what this page may ask of its host. If the host is not running, it goes on asking until it is. */
export async function connectToHost(): Promise<void> {
  if (!hasHostMetaTag("host")) return;
  host$.next(await signIn());
  if (host$.value === "unreachable")
    defer(fetchHostState)
      .pipe(
        repeat({ delay: RETRY_MS }),
        first((state) => typeof state === "object"),
      )
      .subscribe((info) => host$.next(info));
}

/** Whoever opens the host's address from elsewhere, with no key, has come to join the table. */
export function isPlayerArriving(): boolean {
  return host$.value === "locked" && hasHostMetaTag("lan") && !LOCAL_NAMES.includes(location.hostname);
}
