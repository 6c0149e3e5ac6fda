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
import type { Board } from "../board/board.ts";
import { prefersMotion } from "../browser/preferences.ts";
import { whenOutdated } from "../browser/update-check.ts";
import { BattleController } from "../controls/battle-controller.ts";
import { OrdersContext } from "../controls/controls.ts";
import { createOrderControls } from "../controls/order-controls.ts";
import { handleGesture } from "../controls/pointer.ts";
import { followTurns } from "../features/multiplayer/player/phone-camera.ts";
import { PlayerClient } from "../features/multiplayer/player/player-client.ts";
import { PlayersScreen } from "../features/multiplayer/player/players-screen.tsx";
import { BOOKS } from "../rulebooks/registry.ts";
import { emptySeaBattle } from "../storage/read-battle.ts";
import { openPage, showOnBoard, uncaught$ } from "./page-set-up.ts";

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
  const controller = new BattleController(BOOKS, emptySeaBattle(), false);
  const orders = createOrderControls(controller, board);
  const visit = new PlayerClient(controller, board);
  const root = createRoot(panels);
  const render = (): void =>
    root.render(
      <OrdersContext value={orders}>
        <PlayersScreen
          screen={controller.screen}
          audience={visit.state$.value}
          controls={visit}
          last={visit.joinDetails}
        />
      </OrdersContext>,
    );
  visit.state$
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
  combineLatest([controller.screen$, visit.state$]).pipe(auditTime(0, asapScheduler)).subscribe(render);
  followTurns(controller, board, () => !visit.state$.value.display);
  board.setMotion(prefersMotion());
  showOnBoard(controller, board).subscribe((pixelsPerFoot) => visit.update({ pixelsPerFoot }));
  board.gestures$
    .pipe(filter(({ kind }) => PLAYERS_GESTURES.has(kind)))
    .subscribe((gesture) => handleGesture(controller, orders, gesture));
}

// A players' screen keeps nothing, and the TV has nobody to answer a dialog, so after an error it starts again.
uncaught$.pipe(audit(() => timer(Math.max(0, LEAST_LIFE_MS - performance.now())))).subscribe(() => location.reload());
whenOutdated(() => location.reload());
// A new code may be scanned into this same tab.
addEventListener("hashchange", () => location.reload());
await openPage(wire);
