import { addRoute, cleanupOutdatedCaches, matchPrecache, precache, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { dropEarlierFiles, earlierFile, keepEarlierFiles } from "./earlier-builds.ts";

declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(which: { includeUncontrolled: true }): Promise<unknown[]> };
  addEventListener(type: "install", listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
  skipWaiting(): Promise<void>;
};

const PAGES: Readonly<Record<string, string>> = {
  "": "index.html",
  "index.html": "index.html",
  "display/": "display/index.html",
  "display/index.html": "display/index.html",
};

/** A cached page must not keep this tag, since the next run of the host may have no `--lan`. */
const LAN_META_TAG = /<meta name="weathergage-lan"[^>]*>/g;

function pageAt({ origin, pathname }: URL): string | undefined {
  const [address, { scope }] = [origin + pathname, self.registration];
  return Object.entries(PAGES).find(([path]) => address === scope + path)?.[1];
}

async function cachedPage(url: URL): Promise<Response> {
  const page = await matchPrecache(pageAt(url) ?? "");
  if (!page) return Response.error();
  return new Response((await page.text()).replaceAll(LAN_META_TAG, ""), { headers: { "Content-Type": "text/html" } });
}

async function openPage({ request, url }: { readonly request: Request; readonly url: URL }): Promise<Response> {
  const openTabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (openTabs.length === 0) await dropEarlierFiles();
  return fetch(request).catch(() => cachedPage(url));
}

// A page comes from the host whenever the host answers, and it names its build's files by their contents,
// so nothing stale is ever shown. All other addresses, the host's own among them, are left alone.
registerRoute(({ request, url }) => request.mode === "navigate" && pageAt(url) !== undefined, openPage);
precache(self.__WB_MANIFEST);
addRoute({ directoryIndex: "", cleanURLs: false });
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  ({ request }) => earlierFile(request),
);
cleanupOutdatedCaches();
self.addEventListener("install", (event) => {
  void self.skipWaiting();
  event.waitUntil(keepEarlierFiles());
});
addEventListener("activate", () => void self.clients.claim());
