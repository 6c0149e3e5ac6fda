import {
  asyncScheduler,
  filter,
  map,
  merge,
  type Observable,
  pairwise,
  startWith,
  Subject,
  switchMap,
  tap,
  throttleTime,
  timer,
} from "rxjs";
import type { Board } from "../../../board/board.ts";
import { FogLayer } from "../../../board/overlays/fog.ts";
import { PingsAndRuler } from "../../../board/overlays/pings-and-ruler.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import type { Cell } from "../../../grid/facing.ts";
import { TOOLS } from "../../../view/tools.ts";
import type { PingOrRuler } from "../protocol/messages.ts";

/** A ruler disappears after this long, in case its owner has forgotten it. */
const RULER_LIFE_MS = 20_000;

/** Limits how often anything that follows the pointer is sent. */
export function throttlePointer<Value>(): (source: Observable<Value>) => Observable<Value> {
  return throttleTime(40, asyncScheduler, { leading: true, trailing: true });
}

/** Puts fog, pings and the ruler on a board. */
export function mountSharedLayers(board: Board): {
  readonly overlay: PingsAndRuler;
  draw(this: void, pingOrRuler: PingOrRuler): void;
} {
  const overlay = new PingsAndRuler();
  board.addLayer(new FogLayer(), "under");
  board.addLayer(overlay, "over");
  const rulers = new Subject<PingsAndRuler["ruler"]>();
  rulers
    .pipe(
      switchMap((ends) =>
        timer(RULER_LIFE_MS).pipe(
          map(() => null),
          startWith(ends),
        ),
      ),
    )
    .subscribe((ends) => {
      overlay.ruler = ends;
      board.redraw();
    });
  return {
    overlay,
    draw(pingOrRuler) {
      if (pingOrRuler.kind === "ruler") return rulers.next(pingOrRuler.ends);
      overlay.ping(pingOrRuler.at, pingOrRuler.by);
      board.redraw();
    },
  };
}

/** The pings and measurements that are made on this screen. */
export function pingsAndRulers(controller: BattleController, board: Board): Observable<PingOrRuler> {
  const inFeet = ({ x, y }: Cell = { x: 0, y: 0 }): Cell => {
    const { scale } = controller.screen.battle.chart;
    return { x: x * scale, y: y * scale };
  };
  const strokes = board.gestures$.pipe(filter((gesture) => gesture.kind === "stroke"));
  const pings = strokes.pipe(
    filter(({ done }) => done && controller.screen.tool === TOOLS.ping),
    tap(() => controller.sendToTool({ type: "put-down" })),
    map(({ points }): PingOrRuler => ({ kind: "ping", at: inFeet(points.at(-1)), by: null })),
  );
  const measured = strokes.pipe(
    filter(() => controller.screen.tool === TOOLS.ruler),
    map(({ points }): PingOrRuler => ({ kind: "ruler", ends: [inFeet(points[0]), inFeet(points.at(-1))] })),
  );
  const putAway = controller.screen$.pipe(
    pairwise(),
    filter(([was, now]) => was.tool === TOOLS.ruler && now.tool !== TOOLS.ruler),
    map((): PingOrRuler => ({ kind: "ruler", ends: null })),
  );
  return merge(pings, merge(measured, putAway).pipe(throttlePointer()));
}
