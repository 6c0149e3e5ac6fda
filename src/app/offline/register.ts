// Has the browser keep the whole app, so that it runs with no network.

/** Fetching the rest of the app must not slow the start of a battle. */
const DELAY_MS = 3000;

function register(): void {
  // If it fails, the app still works while the host answers.
  navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
}

// Browsers withhold this from a page served over plain http.
if (import.meta.env.PROD && "serviceWorker" in navigator)
  addEventListener("load", () => setTimeout(register, DELAY_MS));
