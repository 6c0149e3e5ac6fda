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
import type { Board } from "../board/board.ts";
import { Fog } from "../board/fog.ts";
import { Signs } from "../board/signs.ts";
import type { Cell } from "../grid/facing.ts";
import type { Sign } from "../players/messages.ts";
import { TOOLS } from "../view/tools.ts";
import type { Table } from "./table.ts";

/** A ruler that has been forgotten goes by itself. */
const RULER_MS = 20_000;

/** What follows a pointer is sent no oftener than this. */
export function paced<Value>(): (source: Observable<Value>) => Observable<Value> {
  return throttleTime(40, asyncScheduler, { leading: true, trailing: true });
}

/** Puts fog, pings and the ruler on a board. */
export function furnish(board: Board): { readonly signs: Signs; draw(this: void, sign: Sign): void } {
  const signs = new Signs();
  board.mount(new Fog(), "under");
  board.mount(signs, "over");
  const rulers = new Subject<Signs["ruler"]>();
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
export function signsMade(table: Table, board: Board): Observable<Sign> {
  const inFeet = ({ x, y }: Cell = { x: 0, y: 0 }): Cell => {
    const { scale } = table.screen.battle.chart;
    return { x: x * scale, y: y * scale };
  };
  const strokes = board.gestures$.pipe(filter((gesture) => gesture.kind === "stroke"));
  const pings = strokes.pipe(
    filter(({ done }) => done && table.screen.tool === TOOLS.ping),
    map(({ points }): Sign => {
      table.take({ tool: null });
      return { kind: "ping", at: inFeet(points.at(-1)), by: null };
    }),
  );
  const measured = strokes.pipe(
    filter(() => table.screen.tool === TOOLS.ruler),
    map(({ points }): Sign => ({ kind: "ruler", ends: [inFeet(points[0]), inFeet(points.at(-1))] })),
  );
  const putAway = table.screen$.pipe(
    pairwise(),
    filter(([was, now]) => was.tool === TOOLS.ruler && now.tool !== TOOLS.ruler),
    map((): Sign => ({ kind: "ruler", ends: null })),
  );
  return merge(pings, merge(measured, putAway).pipe(paced()));
}
