import { readPreference, removePreference, writePreference } from "./preferences.ts";
import { newId } from "./random-id.ts";

function lockOf(tab: string): string {
  return `weathergage.tab.${tab}`;
}

/**
 * Gives this tab an id that lasts through reloads, and marks it as open. Duplicate Tab copies the tab's storage, so the
 * id is stored only between one page and the next.
 */
export function registerTab(): string {
  const tab = readPreference("tabId") ?? newId();
  removePreference("tabId");
  addEventListener("pagehide", () => writePreference("tabId", tab));
  addEventListener("pageshow", () => removePreference("tabId"));
  // The browser frees a lock however the page ends, and keeps it while the page sleeps.
  if (isSecureContext) void navigator.locks.request(lockOf(tab), () => new Promise(() => {}));
  return tab;
}

/** A page served over plain http has no locks, and must take a silent tab for closed. */
export async function isTabOpen(tab: string): Promise<boolean> {
  const { held = [] } = isSecureContext ? await navigator.locks.query() : {};
  return held.some(({ name }) => name === lockOf(tab));
}
