import { filter } from "rxjs";
import { toDrawnScale } from "../../../battle/secrets.ts";
import type { PingsAndRuler } from "../../../board/overlays/pings-and-ruler.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import { blocksUnderBrush } from "../../../grid/brush.ts";
import type { Cell } from "../../../grid/facing.ts";
import type { Rect } from "../../../grid/rect.ts";
import { TOOLS } from "../../../view/tools.ts";

const RADIUS_PIXELS = 44;
/** The brush paints in square blocks, and its radius spans at least this many. */
const BLOCKS_IN_RADIUS = 2.5;

/** The brush keeps its size on screen, and covers whole cells of the chart as it was drawn. */
function blocksUnder({ controller, board }: AppContext, points: readonly Cell[]): Rect[] {
  const { scale, drawnAt } = controller.screen.battle.chart;
  const radius = RADIUS_PIXELS / board.camera.viewport.k;
  const smallestBlock = Math.max(1, drawnAt / scale);
  const doublings = Math.max(0, Math.floor(Math.log2(radius / BLOCKS_IN_RADIUS / smallestBlock)));
  return blocksUnderBrush(points, radius, smallestBlock * 2 ** doublings);
}

/** Shows a stroke of the fog brush on `overlay` as it is drawn, and paints or lifts the fog when it ends. */
export function handleFogBrush(app: AppContext, overlay: PingsAndRuler): void {
  const { controller, board, controls } = app;
  const isBrushing = (): boolean =>
    controller.screen.tool === TOOLS.fog || controller.screen.tool === TOOLS.unfog || overlay.brushed.length > 0;
  board.gestures$.pipe(filter(isBrushing)).subscribe((gesture) => {
    const blocks = gesture.kind === "stroke" ? blocksUnder(app, gesture.points) : [];
    const done = gesture.kind === "stroke" && gesture.done;
    overlay.brushed = done ? [] : blocks;
    if (done) {
      const { battle, tool } = controller.screen;
      const areas = blocks.map((block) => toDrawnScale(battle.chart, block));
      controls.give({ do: "fog", areas, on: tool === TOOLS.fog });
    }
    if (gesture.kind !== "point") board.redraw();
  });
}
