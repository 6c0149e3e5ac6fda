import { auditTime, type BehaviorSubject, concatMap, distinctUntilChanged, filter, fromEvent, map, merge } from "rxjs";
import { unitIn } from "../../battle/battle.ts";
import type { Timeline } from "../../battle/timeline.ts";
import type { BattleController } from "../../controls/battle-controller.ts";
import type { Controls, PageState } from "../../controls/controls.ts";
import { joinWithAnd } from "../../rules/words.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { JOURNALS } from "../../storage/journals.ts";
import { isReplay } from "../../view/stages.ts";
import type { Shipyard } from "./shipyard.ts";

async function loadShipyard(): Promise<Shipyard> {
  return (await import("./shipyard.ts")).shipyard;
}

/** A fight that has been undone to its set-up still counts as begun, since a new entry would discard its redo. */
function hasBegun({ battle, entries, cursor }: Timeline): boolean {
  return (
    battle.phase === "fighting" ||
    entries
      .slice(cursor)
      .some((entry) => entry.some((event) => event.was === "battle-changed" && event.changes.phase === "fighting"))
  );
}

/** Changes whenever a battle that has not begun gains another copy of a saved vehicle. */
function copiesWaitingIn(timeline: Timeline): string {
  if (hasBegun(timeline)) return "";
  return timeline.battle.units
    .flatMap(({ shipyardId, revision }) => (shipyardId ? `${shipyardId} ${revision}` : []))
    .join();
}

/** Keeps a battle's copies of saved vehicles up to date until it begins. The shipyard is loaded only when it is first needed. */
export function connectShipyard(
  controller: BattleController,
  pageState$: BehaviorSubject<PageState>,
  updatePage: (pageState: Partial<PageState>) => void,
  ensureLatest: () => Promise<boolean>,
): Pick<Controls, "shipyardVehicles" | "showInShipyard" | "importDesigns" | "leaveBattle"> {
  const showReadError = (error: unknown): void =>
    updatePage({ notice: `Your vehicles could not be read. ${describeStorageError(error)}` });

  const update = async (): Promise<void> => {
    const { timeline, scene, question, activity, forPlayers } = controller.screen;
    // Each change in the shipyard would be a step of the battle's undo.
    const busy = pageState$.value.dialog === "shipyard" || question || isReplay(activity);
    if (busy || !copiesWaitingIn(timeline)) return;
    const { updateOrdersFor } = await import("./battle-copies.ts");
    const orders = await updateOrdersFor(await loadShipyard(), { ...scene, battle: timeline.battle }, timeline);
    if (orders.length > 0 && !(await ensureLatest())) return;
    if (controller.screen.timeline !== timeline) return update();
    const names = orders.flatMap((order) => {
      const before = controller.screen.timeline;
      controller.send({ type: "order", order });
      return controller.screen.timeline === before
        ? []
        : (unitIn(controller.screen.timeline.battle, order.unit)?.name ?? []);
    });
    const notice = `Brought up to date from the shipyard: ${joinWithAnd(names)}.`;
    if (names.length > 0 && !forPlayers && !pageState$.value.notice) updatePage({ notice, goodNews: notice });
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
    pageState$.pipe(distinctUntilChanged((a, b) => (a.dialog === "shipyard") === (b.dialog === "shipyard"))),
    JOURNALS.designs.changed$,
    fromEvent(window, "focus"),
  )
    .pipe(
      auditTime(0),
      concatMap(() => update().catch(showReadError)),
    )
    .subscribe();

  return {
    async shipyardVehicles() {
      const vehicles = await (await loadShipyard()).read().catch(showReadError);
      return vehicles?.map(({ unit }) => unit) ?? [];
    },
    async showInShipyard(id) {
      const { scene } = controller.screen;
      const unit = unitIn(scene.battle, id);
      if (!unit) return;
      const { shipyardId, revision } = (await (await loadShipyard()).showOrAdd(scene, unit).catch(showReadError)) ?? {};
      if (shipyardId) controller.send({ type: "order", order: { do: "register", unit: id, shipyardId, revision } });
      updatePage({ dialog: "shipyard" });
    },
    async importDesigns(file) {
      await (await loadShipyard()).importFile(file);
      updatePage({ dialog: "shipyard" });
    },
    leaveBattle: (notice) => updatePage({ dialog: "gallery", notice, goodNews: notice ?? undefined }),
  };
}
