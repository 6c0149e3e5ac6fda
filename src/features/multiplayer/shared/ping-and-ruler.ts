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

/** A ruler that has been forgotten goes by itself. */
const RULER_MS = 20_000;

/** What follows a pointer is sent no oftener than this. */
export function throttlePointer<Value>(): (source: Observable<Value>) => Observable<Value> {
  return throttleTime(40, asyncScheduler, { leading: true, trailing: true });
}

/** Puts fog, pings and the ruler on a board. */
export function mountSharedLayers(board: Board): {
  readonly signs: PingsAndRuler;
  draw(this: void, sign: PingOrRuler): void;
} {
  const signs = new PingsAndRuler();
  board.addLayer(new FogLayer(), "under");
  board.addLayer(signs, "over");
  const rulers = new Subject<PingsAndRuler["ruler"]>();
  rulers
    .pipe(
      switchMap((ends) =>
        timer(RULER_MS).pipe(
          map(() => null),
          startWith(ends),
        ),
      ),
    )
    .subscribe((ends) => {
      signs.ruler = ends;
      board.redraw();
    });
  return {
    signs,
    draw(sign) {
      if (sign.kind === "ruler") return rulers.next(sign.ends);
      signs.ping(sign.at, sign.by);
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
    map(({ points }): PingOrRuler => {
      controller.take({ tool: null });
      return { kind: "ping", at: inFeet(points.at(-1)), by: null };
    }),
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
