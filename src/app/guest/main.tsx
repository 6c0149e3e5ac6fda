import { createRoot } from "react-dom/client";
import {
  asapScheduler,
  audit,
  auditTime,
  combineLatest,
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  startWith,
  timer,
} from "rxjs";
import type { Board } from "../../board/board.ts";
import { OrdersContext } from "../../panels/controls.ts";
import { PlayersScreen } from "../../panels/players/players-screen.tsx";
import { BOOKS } from "../../rulebooks/registry.ts";
import { emptySea } from "../opening.ts";
import { orderingControls } from "../ordering.ts";
import { openPage, prefersMotion, showOnBoard, uncaught$ } from "../page.ts";
import { heed } from "../pointing.ts";
import { Table } from "../table.ts";
import { whenOutdated } from "../updates.ts";
import { followTurns } from "./hand-camera.ts";
import { Visit } from "./visit.ts";

/** A player's finger moves no unit by hand, and draws no box. */
const PLAYERS_GESTURES = new Set(["point", "tap", "inspect"]);

/** An error that comes with every load does not make the page flicker. */
const LEAST_LIFE_MS = 5000;

function keepAwake(): void {
  // Browsers withhold this from a page served over plain http.
  if (!("wakeLock" in navigator)) return;
  fromEvent(document, "visibilitychange")
    .pipe(
      startWith(null),
      filter(() => !document.hidden),
    )
    .subscribe(() => void navigator.wakeLock.request().catch(() => undefined));
}

function wire(board: Board, panels: Element): void {
  const table = new Table(BOOKS, emptySea(), false);
  const orders = orderingControls(table, board);
  const visit = new Visit(table, board);
  const root = createRoot(panels);
  const render = (): void =>
    root.render(
      <OrdersContext value={orders}>
        <PlayersScreen screen={table.screen} audience={visit.audience$.value} controls={visit} last={visit.last} />
      </OrdersContext>,
    );
  visit.audience$
    .pipe(
      map(({ display }) => display),
      distinctUntilChanged(),
    )
    .subscribe((display) => {
      document.documentElement.classList.toggle("across-the-room", display);
      // The board's lettering follows the page's.
      dispatchEvent(new Event("resize"));
      if (display) keepAwake();
    });
  render();
  combineLatest([table.screen$, visit.audience$]).pipe(auditTime(0, asapScheduler)).subscribe(render);
  followTurns(table, board, () => !visit.audience$.value.display);
  board.setMotion(prefersMotion());
  showOnBoard(table, board).subscribe((pixelsPerFoot) => visit.show({ pixelsPerFoot }));
  board.gestures$
    .pipe(filter(({ kind }) => PLAYERS_GESTURES.has(kind)))
    .subscribe((gesture) => heed(table, orders, gesture));
}

// A players' screen keeps nothing, and the TV has nobody to answer a dialog, so after an error it starts again.
uncaught$.pipe(audit(() => timer(Math.max(0, LEAST_LIFE_MS - performance.now())))).subscribe(() => location.reload());
whenOutdated(() => location.reload());
// A new code may be scanned into this same tab.
addEventListener("hashchange", () => location.reload());
await openPage(wire);
