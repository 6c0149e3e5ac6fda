import { auditTime, concatMap, distinctUntilChanged, filter, fromEvent, map, merge } from "rxjs";
import type { Timeline } from "../../../battle/timeline.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import type { Controls } from "../../../controls/controls.ts";
import { describeStorageError } from "../../../storage/indexed-db.ts";
import { JOURNALS } from "../../../storage/journals.ts";

const loadCopies = (): Promise<typeof import("./battle-copies.ts")> => import("./battle-copies.ts");

/** A fight that has been undone to its set-up still counts as begun, since a new entry would discard its redo. */
function hasBegun({ battle, entries, cursor }: Timeline): boolean {
  return (
    battle.phase === "fighting" ||
    entries
      .slice(cursor)
      .some((entry) => entry.some((event) => event.was === "battle-changed" && event.changes.phase === "fighting"))
  );
}

/** Changes whenever a battle that has not begun gains another copy of a company's unit. */
function copiesWaitingIn(timeline: Timeline): string {
  const { units, company } = timeline.battle;
  const ids = hasBegun(timeline) ? [] : units.flatMap(({ memberId, shipyardId }) => memberId ?? shipyardId ?? []);
  return ids.length > 0 ? [company?.asOf, ...ids].join() : "";
}

function showReadError({ updatePage }: AppContext, error: unknown): void {
  updatePage({ notice: `Your company could not be read. ${describeStorageError(error)}` });
}

/** The page has no `app` until its controls have been made. */
export function createCompanyControls(app: () => AppContext): Pick<Controls, "addCompany" | "addToCompany"> {
  return {
    addCompany: async () =>
      (await loadCopies()).sendCompany(app()).catch((error: unknown) => showReadError(app(), error)),
    addToCompany: async (id) => (await loadCopies()).joinCompany(app(), id),
  };
}

/** Keeps a battle's copy of a company up to date until it begins. The company is loaded only when it is first needed. */
export function connectCompany(app: AppContext, ensureLatest: () => Promise<boolean>): void {
  const { controller, pageState$ } = app;
  const update = async (): Promise<void> => {
    // Each change on the company's screen would be a step of the battle's undo.
    if (pageState$.value.dialog === "company" || !copiesWaitingIn(controller.screen.timeline)) return;
    const { updatePreparedBattle } = await loadCopies();
    // The battle may have begun, or another been opened, while that was loading.
    if (copiesWaitingIn(controller.screen.timeline) && (await updatePreparedBattle(app, ensureLatest))) await update();
  };
  const timelines$ = controller.screen$.pipe(
    map(({ timeline }) => timeline),
    distinctUntilChanged(),
  );
  merge(
    timelines$.pipe(distinctUntilChanged((a, b) => a.start === b.start)),
    // Undo and redo alone bring no update, which would take the place of what can be redone.
    timelines$.pipe(
      map((timeline) => (timeline.cursor === timeline.entries.length ? copiesWaitingIn(timeline) : "")),
      distinctUntilChanged(),
      filter(Boolean),
    ),
    pageState$.pipe(distinctUntilChanged((a, b) => (a.dialog === "company") === (b.dialog === "company"))),
    JOURNALS.companies.changed$,
    fromEvent(window, "focus"),
  )
    .pipe(
      auditTime(0),
      concatMap(() => update().catch((error: unknown) => showReadError(app, error))),
    )
    .subscribe();
}
