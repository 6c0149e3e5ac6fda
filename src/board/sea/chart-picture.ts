import type { Chart } from "../../battle/battle.ts";
import { contains, grown, type Rect } from "../../grid/rect.ts";
import { painted } from "../canvas.ts";
import { paintShores } from "./shore.ts";
import { Soundings } from "./soundings.ts";
import { paintCurrents, paintDepths, paintGrid, paintReefs, paintShallows, paintSwell } from "./water.ts";

/** The sea and its coasts at `k` screen pixels to a cell, with `density` picture pixels to each screen pixel. */
export function chartPicture(chart: Chart, area: Rect, k: number, density: number): HTMLCanvasElement {
  const zoom = k * density;
  const soundings = new Soundings(chart, area, k);
  const fringe = grown(area, 3 * soundings.stride);
  const visible = (index: number): boolean => contains(fringe, soundings.cellAt(index));
  return painted(
    Math.round(area.width * zoom),
    Math.round(area.height * zoom),
    (brush) => {
      brush.setTransform(zoom, 0, 0, zoom, -area.x * zoom, -area.y * zoom);
      brush.lineJoin = "round";
      brush.lineCap = "round";
      paintDepths(brush, soundings, chart.scale);
      paintSwell(brush, soundings);
      paintShallows(brush, soundings, 1 / k);
      paintGrid(brush, area, chart.scale, k, 1 / zoom);
      paintCurrents(brush, chart, soundings, 1 / k);
      paintReefs(brush, soundings, visible);
      paintShores(brush, soundings, visible);
    },
    true,
  );
}
