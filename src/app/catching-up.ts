import { asyncScheduler, first, firstValueFrom, observeOn, timer } from "rxjs";
import { forget, recall, remember } from "./preferences.ts";
import { whenOutdated } from "./updates.ts";
import type { Workplace } from "./workplace.ts";

const UPDATED = "Weathergage has been updated, so this tab was reloaded. Nothing is lost: try that again.";
/** If the page is still here after this long, the GM has refused to leave it. */
const RELOAD_MS = 3000;

/** Reloads the GM's page when an update has left it behind, but never over work that is not saved. */
export function catchUpWithUpdates({ chrome$, show }: Workplace): void {
  whenOutdated(async () => {
    const { saving } = await firstValueFrom(chrome$.pipe(first((chrome) => chrome.saving !== "saving")));
    if (saving === "failed") return;
    remember("updated", true);
    location.reload();
    await firstValueFrom(timer(RELOAD_MS));
  });
  if (!recall("updated")) return;
  forget("updated");
  // Opening the battle clears the notice, so this waits for it.
  chrome$
    .pipe(
      first(({ inBattle, dialog }) => inBattle || dialog !== null),
      observeOn(asyncScheduler),
    )
    .subscribe(({ notice }) => notice ?? show({ notice: UPDATED, welcome: UPDATED }));
}
