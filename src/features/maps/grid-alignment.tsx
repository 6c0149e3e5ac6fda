import { Move, MoveHorizontal } from "lucide-react";
import { type ComponentProps, type ReactElement, useState } from "react";
import { toMap, toScreen, type Viewport } from "../../board/camera/viewport.ts";
import type { Context2D } from "../../board/canvas.ts";
import { gridOfSquares, type MapGrid, MAX_SQUARES } from "../../formats/maps/map-grid.ts";
import type { PictureSize } from "../../formats/maps/picture-header.ts";
import type { Cell } from "../../grid/facing.ts";
import { clamp, type Rect } from "../../grid/rect.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { ARROW_KEYS } from "./viewer-keys.ts";

/** How many squares from the pin the near handle stands. */
const NEAR_HANDLE_SQUARES = 2;
/** Closer lines than this, in screen pixels, would hide the picture. */
const MIN_LINE_GAP = 4;

export interface GridProps {
  readonly size: PictureSize;
  readonly grid: MapGrid;
  onChange(this: void, grid: MapGrid): void;
}

export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** The least and the most pixels to a square. */
export function squareLimits({ width, height }: PictureSize): [number, number] {
  return [Math.max(width, height) / MAX_SQUARES, Math.min(width, height)];
}

export function paintGridLines(
  context: Context2D,
  size: PictureSize,
  grid: MapGrid,
  seen: Rect,
  screenPixel: number,
): void {
  const [across, down] = [size.width / grid.columns, size.height / grid.rows];
  if (across < MIN_LINE_GAP * screenPixel) return;
  context.beginPath();
  for (let x = (Math.floor(seen.x / across) + grid.left) * across; x < seen.x + seen.width; x += across) {
    context.moveTo(x, seen.y);
    context.lineTo(x, seen.y + seen.height);
  }
  for (let y = (Math.floor(seen.y / down) + grid.top) * down; y < seen.y + seen.height; y += down) {
    context.moveTo(seen.x, y);
    context.lineTo(seen.x + seen.width, y);
  }
  Object.assign(context, { strokeStyle: "#ff2fa8d0", lineWidth: screenPixel }).stroke();
}

interface HandleProps extends ComponentProps<typeof Button> {
  readonly at: Cell;
  readonly viewport: Viewport;
  onMove(this: void, to: Cell): void;
}

function Handle({ at, viewport, onMove, ...button }: HandleProps): ReactElement {
  const { x, y } = toScreen(viewport, at);
  return (
    <Button
      {...button}
      className="handle"
      style={{ left: x, top: y }}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const frame = currentTarget.parentElement?.getBoundingClientRect();
        if (frame && currentTarget.hasPointerCapture(pointerId))
          onMove(toMap(viewport, { x: clientX - frame.x, y: clientY - frame.y }));
      }}
      onKeyDown={({ key }) => {
        const nudge = ARROW_KEYS[key];
        if (nudge) onMove({ x: at.x + nudge.x, y: at.y + nudge.y });
      }}
    />
  );
}

/** A pin that moves the grid, and two handles that stretch it about the pin: one roughly and one finely. */
export function GridHandles({
  size,
  grid,
  viewport,
  onChange,
}: GridProps & { readonly viewport: Viewport }): ReactElement {
  const [across, down] = [size.width / grid.columns, size.height / grid.rows];
  const [anchor, setAnchor] = useState({ x: size.width / 10, y: size.height / 2 });
  const pin = {
    x: (Math.round(anchor.x / across - grid.left) + grid.left) * across,
    y: (Math.round(anchor.y / down - grid.top) + grid.top) * down,
  };
  // The far handle keeps its line while it is held, however many squares then fit.
  const [held, setHeld] = useState<number | null>(null);
  const far = held ?? Math.max(NEAR_HANDLE_SQUARES + 2, Math.floor((0.92 * size.width - pin.x) / across));
  const through = (point: Cell, { columns, rows }: MapGrid): void => {
    setAnchor(point);
    const [left, top] = [fraction((point.x * columns) / size.width), fraction((point.y * rows) / size.height)];
    onChange({ columns, rows, left, top });
  };
  const stretcher = (squares: number): Pick<HandleProps, "at" | "viewport" | "icon" | "onMove"> => ({
    viewport,
    icon: MoveHorizontal,
    at: { x: pin.x + squares * across, y: pin.y },
    onMove: ({ x }) => through(pin, gridOfSquares(size, clamp((x - pin.x) / squares, ...squareLimits(size)))),
  });
  return (
    <>
      <Handle icon={Move} aria-label="Move the grid" at={pin} viewport={viewport} onMove={(to) => through(to, grid)} />
      <Handle aria-label="Stretch the grid" {...stretcher(NEAR_HANDLE_SQUARES)} />
      <Handle
        aria-label="Stretch the grid finely"
        {...stretcher(far)}
        onGotPointerCapture={() => setHeld(far)}
        onLostPointerCapture={() => setHeld(null)}
      />
    </>
  );
}
