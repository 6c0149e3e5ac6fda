import {
  asapScheduler,
  distinctUntilChanged,
  filter,
  first,
  fromEvent,
  map,
  merge,
  type Observable,
  observeOn,
  queueScheduler,
} from "rxjs";
import { Board } from "../board/board.ts";
import { TYPEFACE } from "../board/colours.ts";
import { guardAgainstRepeats } from "../browser/repeat-guard.ts";
import type { BattleController } from "../controls/battle-controller.ts";
import { isolateText } from "../ui/isolate-bidi-text.ts";
import { hasCreatures } from "../view/units/has-creatures.ts";

// What the GM's page and the players' have in common.

/** The part of the screen that no panel covers, in which the camera keeps the action. */
function uncoveredArea(): DOMRect {
  return document.querySelector(".map-area")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
}

export async function openPage(startApp: (board: Board, panels: Element) => unknown): Promise<void> {
  const canvas = document.querySelector<HTMLCanvasElement>("#board");
  const panels = document.querySelector("#panels");
  if (!canvas || !panels) return;
  isolateText();
  guardAgainstRepeats();
  const [board] = await Promise.all([
    Board.create(canvas, uncoveredArea),
    Promise.allSettled([document.fonts.load(`700 1rem "${TYPEFACE}"`)]),
  ]);
  await startApp(board, panels);
}

/** Keeps the board showing the open battle, and gives its zoom in pixels to a foot. */
export function showOnBoard(controller: BattleController, board: Board): Observable<number> {
  // Queued, since the board may report that an entry has been animated while it is still being shown.
  controller.screen$
    .pipe(observeOn(queueScheduler))
    .subscribe(() => board.show(controller.screen, controller.entryToAnimate));
  controller.screen$
    .pipe(first(({ battle }) => hasCreatures(battle)))
    .subscribe(
      () =>
        void import("../board/creatures/add-creature-layers.ts").then((it) =>
          it.addCreatureLayers(board, controller.screen$),
        ),
    );
  controller.screen$
    .pipe(
      first(
        ({
          battle: {
            units,
            settings: { disasters, light, weather, seas },
          },
        }) => !!((disasters && units.length > 0) || light || weather || seas),
      ),
    )
    .subscribe(() => void import("../board/weather/add-weather-layers.ts").then((it) => it.addWeatherLayers(board)));
  // A hidden tab draws nothing, and play must not wait for it to.
  const animatingWhileHidden = merge(controller.screen$, fromEvent(document, "visibilitychange")).pipe(
    observeOn(asapScheduler),
    filter(() => document.hidden && controller.screen.activity === "animating"),
  );
  merge(board.presented$, animatingWhileHidden).subscribe(() => controller.send({ type: "animated" }));
  return board.camera.viewport$.pipe(
    map(({ k }) => k / controller.screen.battle.chart.scale),
    distinctUntilChanged(),
  );
}
