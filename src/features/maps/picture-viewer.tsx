import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { areaUnder, toMap, type Viewport, viewportFitting } from "../../board/camera/viewport.ts";
import type { Context2D } from "../../board/canvas.ts";
import { drawPyramid, type ImagePyramid } from "../../board/terrain/backdrop/image-pyramid.ts";
import type { Cell } from "../../grid/facing.ts";
import { centreOf, grown, type Rect } from "../../grid/rect.ts";
import { ARROW_KEYS, ZOOM_KEYS } from "./viewer-keys.ts";

const MARGIN = 12;
/** Screen pixels to one of the picture's. */
const MAX_ZOOM = 8;
const KEY_STEP = 40;

interface PictureViewerProps {
  readonly pyramid: ImagePyramid;
  /** Draws over the picture, in its pixels. `screenPixel` is how many of them one pixel of the screen covers. */
  overlay(this: void, context: Context2D, seen: Rect, screenPixel: number): void;
  onPick?(this: void, at: Cell): void;
  children?(this: void, viewport: Viewport): ReactNode;
}

/** A picture that can be panned and zoomed, by pointer or by keys. Enter picks the point in the middle. */
export function PictureViewer({ pyramid, overlay, onPick, children }: PictureViewerProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [behaviour] = useState(() => zoom<HTMLCanvasElement, unknown>().clickDistance(4));
  const [viewport, setLens] = useState<Viewport>({ x: 0, y: 0, k: 1 });
  const [frame, setFrame] = useState<Rect>({ x: 0, y: 0, width: 0, height: 0 });

  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    behaviour.on("zoom", ({ transform }: D3ZoomEvent<HTMLCanvasElement, unknown>) => setLens(transform));
    select(element).call(behaviour).on("dblclick.zoom", null);
    const watcher = new ResizeObserver(() => {
      const box = { x: 0, y: 0, width: element.clientWidth, height: element.clientHeight };
      if (box.width <= 2 * MARGIN) return;
      const { x, y, k } = viewportFitting({ ...pyramid, x: 0, y: 0 }, grown(box, -MARGIN), [0, Infinity]);
      setFrame(box);
      behaviour.scaleExtent([k / 2, Math.max(k, MAX_ZOOM)]);
      behaviour.transform(select(element), zoomIdentity.translate(x, y).scale(k));
    });
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [behaviour, pyramid]);

  const density = Math.min(devicePixelRatio, 2);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const seen = areaUnder(viewport, frame);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    context.setTransform(viewport.k * density, 0, 0, viewport.k * density, viewport.x * density, viewport.y * density);
    drawPyramid(context, pyramid, { ...pyramid, x: 0, y: 0 }, seen);
    context.beginPath();
    context.rect(0, 0, pyramid.width, pyramid.height);
    context.clip();
    overlay(context, seen, 1 / viewport.k);
    context.restore();
  });

  return (
    <div className={`viewer ${onPick ? "picking" : ""}`}>
      <canvas
        ref={canvas}
        width={frame.width * density}
        height={frame.height * density}
        tabIndex={0}
        role="application"
        aria-label={`The map. Arrows pan, and + and - zoom.${onPick ? " Enter picks the colour in the middle." : ""}`}
        onClick={({ clientX, clientY, currentTarget }) => {
          const { x, y } = currentTarget.getBoundingClientRect();
          onPick?.(toMap(viewport, { x: clientX - x, y: clientY - y }));
        }}
        onKeyDown={({ key, currentTarget }) => {
          const [pan, factor] = [ARROW_KEYS[key], ZOOM_KEYS[key]];
          if (pan)
            behaviour.translateBy(
              select(currentTarget),
              (-pan.x * KEY_STEP) / viewport.k,
              (-pan.y * KEY_STEP) / viewport.k,
            );
          if (factor) behaviour.scaleBy(select(currentTarget), factor);
          if (key === "Enter") onPick?.(toMap(viewport, centreOf(frame)));
        }}
      />
      {frame.width > 0 && children?.(viewport)}
    </div>
  );
}
