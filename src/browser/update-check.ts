import { fromEvent, merge, NEVER, type Observable } from "rxjs";
import { workerFailed$ } from "./worker-failures.ts";

// An update removes the files of the build before it. Where no service worker has kept them, a tab must reload.

const TIMEOUT_MS = 3000;

function scriptOf(page: Document): string | undefined {
  return page.querySelector("script[src]")?.getAttribute("src") ?? undefined;
}

/** A script is named for its contents, so the page that the host now serves names another after an update. */
async function isOutdated(): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
  const served = scriptOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  return response.ok && served !== undefined && served !== scriptOf(document);
}

let checking = Promise.resolve();

/** Calls `reload` if the app has been updated. It checks when a part cannot be loaded, and whenever `check$` emits. */
export function whenOutdated(reload: () => void | Promise<void>, check$: Observable<unknown> = NEVER): void {
  merge(fromEvent(window, "vite:preloadError"), workerFailed$, check$).subscribe(() => {
    checking = isOutdated().then(
      (outdated) => (outdated ? reload() : undefined),
      () => undefined,
    );
  });
}

/** Resolves once any check for an update is over, so that the error which set it off can wait for the answer. */
export function updateChecked(): Promise<void> {
  return checking;
}
