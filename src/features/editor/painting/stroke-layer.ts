import { Container } from "pixi.js";
import { FOAM } from "../../../board/colours.ts";
import type { BoardFrame, BoardLayer } from "../../../board/layer.ts";
import { Pen } from "../../../board/pen.ts";
import { centreOf } from "../../../grid/rect.ts";
import { pointsAlong, rectBetweenEnds, splitByHeading } from "../../../grid/stroke.ts";
import { traceChevron } from "./current-arrows.ts";
import type { EditorStroke } from "./stroke-orders.ts";

const ARROWS_APART_PIXELS = 44;

/** The editor's stroke while it is being drawn, and the outline of its brush. */
export class StrokeLayer extends Container implements BoardLayer {
  stroke: EditorStroke | null = null;
  colour: string = FOAM;
  private readonly pen = this.addChild(new Pen());

  advance({ viewport, textScale }: BoardFrame): boolean {
    const pen = this.pen.reset(textScale.size / viewport.k);
    const tip = this.stroke?.points.at(-1);
    if (!this.stroke || !tip) return false;
    const { tool, brushShape, width, points } = this.stroke;
    const wash = { color: this.colour, alpha: tool === "terrain" ? 0.75 : 0.25 };
    if (brushShape !== "brush") {
      const block = rectBetweenEnds(points);
      const { x, y } = centreOf(block);
      const trace = (): unknown =>
        brushShape === "oval" ? pen.ellipse(x, y, block.width / 2, block.height / 2) : pen.box(block);
      trace();
      pen.fill(wash);
      pen.strokeOutlined(trace, FOAM, 1.5);
      return false;
    }
    if (points.length > 1) pen.line(points).stroke({ ...wash, width, cap: "round", join: "round" });
    if (tool === "current") this.drawFlow(this.stroke);
    pen.strokeOutlined(() => pen.circle(tip.x, tip.y, width / 2), FOAM, 1.5);
    return false;
  }

  private drawFlow({ points, width }: EditorStroke): void {
    const { pen } = this;
    for (const { toward, line } of splitByHeading(points, width))
      for (const point of pointsAlong(line, ARROWS_APART_PIXELS * pen.pixel).slice(0, -1))
        pen.strokeOutlined(() => traceChevron(pen, point, toward), FOAM, 2);
  }
}
