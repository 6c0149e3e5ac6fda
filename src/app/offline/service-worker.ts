import { addRoute, cleanupOutdatedCaches, matchPrecache, precache, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

const PAGES: Readonly<Record<string, string>> = {
  "": "index.html",
  "index.html": "index.html",
  "display/": "display/index.html",
  "display/index.html": "display/index.html",
};

/** What the host said of one run is not true of the next. */
const STALE_NEWS = /<meta name="weathergage-(battle|lan)"[^>]*>/g;

function pageAt({ origin, pathname }: URL): string | undefined {
  const [address, { scope }] = [origin + pathname, self.registration];
  return Object.entries(PAGES).find(([path]) => address === scope + path)?.[1];
}

async function keptPage(url: URL): Promise<Response> {
  const page = await matchPrecache(pageAt(url) ?? "");
  if (!page) return Response.error();
  return new Response((await page.text()).replaceAll(STALE_NEWS, ""), { headers: { "Content-Type": "text/html" } });
}

// A page comes from the host whenever the host answers, and it names its build's files by their contents,
// so nothing stale is ever shown. All other addresses, the host's own among them, are left alone.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && pageAt(url) !== undefined,
  ({ request, url }) => fetch(request).catch(() => keptPage(url)),
);
precache(self.__WB_MANIFEST);
addRoute({ directoryIndex: "", cleanURLs: false });
cleanupOutdatedCaches();
addEventListener("install", () => void self.skipWaiting());
addEventListener("activate", () => void self.clients.claim());
