import { auditTime, type BehaviorSubject, concatMap, distinctUntilChanged, filter, fromEvent, map, merge } from "rxjs";
import { unitIn } from "../battle/battle.ts";
import type { Timeline } from "../battle/timeline.ts";
import type { Chrome, Controls } from "../panels/controls.ts";
import { allOf } from "../rules/words.ts";
import { JOURNALS } from "./journals.ts";
import type { Shipyard } from "./shipyard/shipyard.ts";
import { storageFault } from "./storage.ts";
import type { Table } from "./table.ts";

async function shipyard(): Promise<Shipyard> {
  return (await import("./shipyard/shipyard.ts")).shipyard;
}

/** A fight that has been undone to its set-up has begun all the same: a new entry would take away its redo. */
function hasBegun({ battle, entries, cursor }: Timeline): boolean {
  return (
    battle.phase === "fighting" ||
    entries
      .slice(cursor)
      .some((entry) => entry.some((event) => event.was === "ruled" && event.changes.phase === "fighting"))
  );
}

/** Changes whenever a battle that has not begun comes by another copy of a kept vehicle. */
function copiesWaitingIn(timeline: Timeline): string {
  if (hasBegun(timeline)) return "";
  return timeline.battle.units.flatMap(({ papers, revision }) => (papers ? `${papers} ${revision}` : [])).join();
}

/** Joins the table to the shipyard, which is loaded only when it is first needed. */
export function linkYard(
  table: Table,
  chrome$: BehaviorSubject<Chrome>,
  show: (chrome: Partial<Chrome>) => void,
  ensureLatest: () => Promise<boolean>,
): Pick<Controls, "keptVehicles" | "showInYard" | "importDesigns" | "leaveBattle"> {
  const tellUnread = (error: unknown): void =>
    show({ notice: `Your vehicles could not be read. ${storageFault(error)}` });

  const update = async (): Promise<void> => {
    const { timeline, scene, question, stage, forPlayers } = table.screen;
    // Each key typed in the shipyard would be a step of the battle's undo.
    const busy = chrome$.value.dialog === "shipyard" || question || stage === "reviewing" || stage === "replaying";
    if (busy || !copiesWaitingIn(timeline)) return;
    const { updatesFor } = await import("./shipyard/battle-copies.ts");
    const orders = await updatesFor(await shipyard(), { ...scene, battle: timeline.battle }, timeline);
    if (orders.length > 0 && !(await ensureLatest())) return;
    if (table.screen.timeline !== timeline) return update();
    const names = orders.flatMap((order) => {
      const before = table.screen.timeline;
      table.send({ type: "order", order });
      return table.screen.timeline === before ? [] : (unitIn(table.screen.timeline.battle, order.unit)?.name ?? []);
    });
    const notice = `Brought up to date from the shipyard: ${allOf(names)}.`;
    if (names.length > 0 && !forPlayers && !chrome$.value.notice) show({ notice, welcome: notice });
  };
  const timelines$ = table.screen$.pipe(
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
    chrome$.pipe(distinctUntilChanged((a, b) => (a.dialog === "shipyard") === (b.dialog === "shipyard"))),
    JOURNALS.designs.changed$,
    fromEvent(window, "focus"),
  )
    .pipe(
      auditTime(0),
      concatMap(() => update().catch(tellUnread)),
    )
    .subscribe();

  return {
    async keptVehicles() {
      const vehicles = await (await shipyard()).read().catch(tellUnread);
      return vehicles?.map(({ unit }) => unit) ?? [];
    },
    async showInYard(id) {
      const { scene } = table.screen;
      const unit = unitIn(scene.battle, id);
      if (!unit) return;
      const { papers, revision } = (await (await shipyard()).takeIn(scene, unit).catch(tellUnread)) ?? {};
      if (papers) table.send({ type: "order", order: { do: "register", unit: id, papers, revision } });
      show({ dialog: "shipyard" });
    },
    async importDesigns(file) {
      await (await shipyard()).importFile(file);
      show({ dialog: "shipyard" });
    },
    leaveBattle: (notice) => show({ dialog: "gallery", notice, welcome: notice ?? undefined }),
  };
}
