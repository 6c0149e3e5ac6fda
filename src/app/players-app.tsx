import { createRoot } from "react-dom/client";
import {
  asapScheduler,
  auditTime,
  combineLatest,
  distinctUntilChanged,
  filter,
  first,
  fromEvent,
  interval,
  map,
  of,
  startWith,
  switchMap,
} from "rxjs";
import type { Board } from "../board/board.ts";
import { prefersMotion } from "../browser/preferences.ts";
import { whenOutdated } from "../browser/update-check.ts";
import { BattleController } from "../controls/battle-controller.ts";
import { OrderControlsContext } from "../controls/controls.ts";
import { createOrderControls } from "../controls/order-controls.ts";
import { handleGesture } from "../controls/pointer.ts";
import type { Joining } from "../features/multiplayer/joining/joining.ts";
import { listenToPlayersKeys } from "../features/multiplayer/laptop/players-keys.ts";
import { followTurns } from "../features/multiplayer/phone/phone-camera.ts";
import { PlayerClient } from "../features/multiplayer/player/player-client.ts";
import { PlayersScreen } from "../features/multiplayer/player/players-screen.tsx";
import { BOOKS } from "../rulebooks/registry.ts";
import { emptySeaBattle } from "../storage/read-battle.ts";
import { openPage, showOnBoard } from "./page-set-up.ts";

/** Players cannot drag units or select with a box. */
const PLAYERS_GESTURES = new Set(["point", "tap", "inspect"]);

const UPDATE_POLL_MS = 5000;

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

/**
 * An update breaks the connection, and the GM's new page may not understand this build's messages. So a screen looks
 * for an update whenever it connects, and every few seconds while it cannot.
 */
function reloadAfterUpdate(client: PlayerClient): void {
  const check$ = client.state$.pipe(
    map(({ status }) => status === "connected"),
    distinctUntilChanged(),
    switchMap((connected) => (connected ? of(null) : interval(UPDATE_POLL_MS))),
  );
  whenOutdated(() => location.reload(), check$);
}

/** What a character's player may open at any moment, which could not be fetched then if the line were down. */
function loadAhead(client: PlayerClient): void {
  client.state$.pipe(first(({ inBattle, seat }) => inBattle && seat?.station?.post === "self")).subscribe(() => {
    void import("../ui/actions/action-panel.tsx");
    void import("../ui/actions/action-remarks.tsx");
    void import("../features/multiplayer/phone/own-sheet.tsx");
  });
}

function wire(joining: Joining, board: Board, panels: Element): void {
  const controller = new BattleController(BOOKS, emptySeaBattle(), false);
  const orders = createOrderControls(controller, board);
  const client = new PlayerClient(joining, controller, board);
  reloadAfterUpdate(client);
  loadAhead(client);
  const root = createRoot(panels);
  const render = (): void =>
    root.render(
      <OrderControlsContext value={orders}>
        <PlayersScreen screen={controller.screen} client={client.state$.value} controls={client} />
      </OrderControlsContext>,
    );
  client.state$
    .pipe(
      map(({ display }) => display),
      distinctUntilChanged(),
    )
    .subscribe((display) => {
      document.documentElement.classList.toggle("table-display", display);
      // The board sizes its text from the page's, and measures that on a resize.
      dispatchEvent(new Event("resize"));
      if (display) keepAwake();
    });
  render();
  combineLatest([controller.screen$, client.state$]).pipe(auditTime(0, asapScheduler)).subscribe(render);
  followTurns(controller, board, client.state$);
  board.setMotion(prefersMotion());
  // Painting the sea is the dearest part of a page load, so the empty one that waits for a battle is not painted.
  client.state$
    .pipe(
      first(({ inBattle }) => inBattle),
      switchMap(() => {
        // The camera needs the panels' layout before it can frame the battle.
        render();
        return showOnBoard(controller, board);
      }),
    )
    .subscribe((pixelsPerFoot) => client.update({ pixelsPerFoot }));
  board.gestures$
    .pipe(filter(({ kind }) => PLAYERS_GESTURES.has(kind)))
    .subscribe((gesture) => handleGesture(controller, orders, gesture));
  listenToPlayersKeys(client, () => ({ screen: controller.screen, controls: orders, board }));
  client.start();
}

export function startPlayersApp(joining: Joining): Promise<void> {
  return openPage((board, panels) => wire(joining, board, panels));
}
