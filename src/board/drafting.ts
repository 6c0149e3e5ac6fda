import { Container } from "pixi.js";
import { centreOf } from "../grid/rect.ts";
import { reachesOf, spaced, spanned } from "../grid/stroke.ts";
import type { Stroke } from "../view/drawing.ts";
import { FOAM } from "./colours.ts";
import { traceChevron } from "./flow-marks.ts";
import type { Frame, Layer } from "./layer.ts";
import { Pen } from "./pen.ts";

const ARROWS_APART_PIXELS = 44;

/** The editor's stroke while it is being drawn, and the outline of its brush. */
export class Drafting extends Container implements Layer {
  stroke: Stroke | null = null;
  colour: string = FOAM;
  private readonly pen = this.addChild(new Pen());

  advance({ lens, lettering }: Frame): boolean {
    const pen = this.pen.restart(lettering.size / lens.k);
    const tip = this.stroke?.points.at(-1);
    if (!this.stroke || !tip) return false;
    const { tool, nib, width, points } = this.stroke;
    const wash = { color: this.colour, alpha: tool === "terrain" ? 0.75 : 0.25 };
    if (nib !== "brush") {
      const block = spanned(points);
      const { x, y } = centreOf(block);
      const trace = (): unknown =>
        nib === "oval" ? pen.ellipse(x, y, block.width / 2, block.height / 2) : pen.block(block);
      trace();
      pen.fill(wash);
      pen.edged(trace, FOAM, 1.5);
      return false;
    }
    if (points.length > 1) pen.line(points).stroke({ ...wash, width, cap: "round", join: "round" });
    if (tool === "current") this.drawFlow(this.stroke);
    pen.edged(() => pen.circle(tip.x, tip.y, width / 2), FOAM, 1.5);
    return false;
  }

  private drawFlow({ points, width }: Stroke): void {
    const { pen } = this;
    for (const { toward, line } of reachesOf(points, width))
      for (const point of spaced(line, ARROWS_APART_PIXELS * pen.pixel).slice(0, -1))
        pen.edged(() => traceChevron(pen, point, toward), FOAM, 2);
  }
}
