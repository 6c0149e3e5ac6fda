import { Container } from "pixi.js";
import type { Chart } from "../../../battle/battle.ts";
import { currentsOf } from "../../../battle/spatial-queries.ts";
import { FOAM } from "../../../board/colours.ts";
import type { BoardFrame, BoardLayer } from "../../../board/layer.ts";
import { Pen } from "../../../board/pen.ts";
import { isWater, terrainAt } from "../../../board/terrain/ground.ts";
import { type Cell, type Facing, FACING_VECTORS } from "../../../grid/facing.ts";
import type { Rect } from "../../../grid/rect.ts";

const ARROW_PIXELS = 6;
const MIN_ARROW_GAP_PIXELS = 20;

export function traceChevron(pen: Pen, { x, y }: Cell, toward: Facing): void {
  const [dx, dy] = [
    FACING_VECTORS[toward].x * ARROW_PIXELS * pen.pixel,
    FACING_VECTORS[toward].y * ARROW_PIXELS * pen.pixel,
  ];
  pen.line([
    { x: x - dx - dy, y: y - dy - dx },
    { x, y },
    { x: x - dx + dy, y: y - dy + dx },
  ]);
}

/** Arrows that show the currents clearly while they are being edited. In play the map marks them only faintly. */
export class CurrentArrows extends Container implements BoardLayer {
  private readonly pen = this.addChild(new Pen());
  private drawn: { readonly chart: Chart; readonly sight: string } | null = null;
  private readonly isWanted: () => boolean;

  constructor(isWanted: () => boolean) {
    super();
    this.isWanted = isWanted;
  }

  advance({ screen, area, viewport, textScale }: BoardFrame): boolean {
    const { chart } = screen.battle;
    const sight = JSON.stringify(area);
    this.visible = screen.editing && this.isWanted();
    if (!this.visible || (this.drawn?.chart === chart && this.drawn.sight === sight)) return false;
    this.drawn = { chart, sight };
    this.pen.reset(textScale.size / viewport.k);
    this.mark(chart, area);
    return false;
  }

  private mark(chart: Chart, area: Rect): void {
    const { pen } = this;
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(MIN_ARROW_GAP_PIXELS * pen.pixel)));
    const [x, y] = [Math.floor(area.x / stride) * stride, Math.floor(area.y / stride) * stride];
    const [columns, rows] = [Math.ceil(area.width / stride) + 1, Math.ceil(area.height / stride) + 1];
    const flows = currentsOf(chart).sample({ x, y, width: columns * stride, height: rows * stride }, stride);
    flows.forEach((current, index) => {
      const at = { x: x + (index % columns) * stride + 0.5, y: y + Math.floor(index / columns) * stride + 0.5 };
      if (current && isWater(terrainAt(chart, at))) traceChevron(pen, at, current.toward);
    });
    pen.stroke(pen.strokeStyleOf(FOAM, 1.75, 0.8));
  }
}
