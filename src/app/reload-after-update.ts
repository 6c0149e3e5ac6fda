import { asyncScheduler, first, firstValueFrom, observeOn, timer } from "rxjs";
import { readPreference, removePreference, writePreference } from "../browser/preferences.ts";
import { whenOutdated } from "../browser/update-check.ts";
import type { AppContext } from "../controls/app-context.ts";

const UPDATED = "Weathergage has been updated, so this tab was reloaded. Nothing is lost: try that again.";
/** If the page is still here after this long, the GM has refused to leave it. */
const RELOAD_MS = 3000;

/** Reloads the GM's page when it finds that the app has been updated, but never over work that is not saved. */
export function reloadAfterUpdate({ pageState$, updatePage: show }: AppContext): void {
  whenOutdated(async () => {
    const { saving } = await firstValueFrom(pageState$.pipe(first((pageState) => pageState.saving !== "saving")));
    if (saving === "failed") return;
    writePreference("justUpdated", true);
    location.reload();
    await firstValueFrom(timer(RELOAD_MS));
  });
  if (!readPreference("justUpdated")) return;
  removePreference("justUpdated");
  // Opening the battle clears the notice, so this waits for it.
  pageState$
    .pipe(
      first(({ inBattle, dialog }) => inBattle || dialog !== null),
      observeOn(asyncScheduler),
    )
    .subscribe(({ notice }) => notice ?? show({ notice: UPDATED, goodNews: UPDATED }));
}
