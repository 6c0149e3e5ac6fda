import { cacheNames } from "workbox-core";
import { getCacheKeyForURL } from "workbox-precaching";

// A tab that was open before an update still loads the parts of its own build, which the host no longer has.

const EARLIER = `${cacheNames.runtime}-earlier-builds`;

/** Copies the files that this build lacks to a cache of their own, before Workbox deletes them. */
export async function keepEarlierFiles(): Promise<void> {
  const current = await caches.open(cacheNames.precache);
  for (const request of await current.keys()) {
    // A file with a revision keeps its name from build to build.
    const isLeftOver = !new URL(request.url).search && !getCacheKeyForURL(request.url);
    const file = isLeftOver && (await current.match(request));
    if (file) await (await caches.open(EARLIER)).put(request.url, file);
  }
}

export async function earlierFile(request: Request): Promise<Response> {
  return (await caches.match(request.url, { cacheName: EARLIER, ignoreVary: true })) ?? fetch(request);
}

export function dropEarlierFiles(): Promise<boolean> {
  return caches.delete(EARLIER);
}
