import { type ReactElement, useEffect, useRef, useState } from "react";
import type { GraphPainter } from "./graph-drawing.ts";

/** Painters work in sixteenths of a rem, so that their text grows with the page's. */
const UNITS_TO_A_REM = 16;

interface GraphCanvasProps {
  readonly paint: GraphPainter;
  /** What it shows, for those who cannot see it. */
  readonly label: string;
}

/** A canvas that fills the room it is given, and is painted again when that changes. */
export function GraphCanvas({ paint, label }: GraphCanvasProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !size?.width || !size.height) return;
    const unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / UNITS_TO_A_REM;
    context.canvas.width = Math.round(size.width * devicePixelRatio);
    context.canvas.height = Math.round(size.height * devicePixelRatio);
    context.scale(unit * devicePixelRatio, unit * devicePixelRatio);
    paint(context, size.width / unit, size.height / unit);
  }, [paint, size]);
  return (
    <div className="graph-canvas">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
