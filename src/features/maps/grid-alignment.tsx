import { Move, MoveHorizontal } from "lucide-react";
import { type ComponentProps, type ReactElement, useState } from "react";
import { toMap, toScreen, type Viewport } from "../../board/camera/viewport.ts";
import type { Context2D } from "../../board/canvas.ts";
import { gridOfSquares, type MapGrid, MAX_SQUARES } from "../../formats/maps/map-grid.ts";
import type { PictureSize } from "../../formats/maps/picture-header.ts";
import type { Cell } from "../../grid/facing.ts";
import { clamp, type Rect } from "../../grid/rect.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import { ARROW_KEYS } from "./picture-viewer.tsx";

/** How many squares from the pin the near handle stands. */
const NEAR = 2;
const MAX_FEET = 1000;
/** Closer lines than this, in screen pixels, would hide the picture. */
const CLOSEST_LINES = 4;

interface GridProps {
  readonly size: PictureSize;
  readonly grid: MapGrid;
  onChange(this: void, grid: MapGrid): void;
}

function fraction(value: number): number {
  return value - Math.floor(value);
}

/** The least and the most pixels to a square. */
function squareLimits({ width, height }: PictureSize): [number, number] {
  return [Math.max(width, height) / MAX_SQUARES, Math.min(width, height)];
}

export function paintGridLines(brush: Context2D, size: PictureSize, grid: MapGrid, seen: Rect, dot: number): void {
  const [across, down] = [size.width / grid.columns, size.height / grid.rows];
  if (across < CLOSEST_LINES * dot) return;
  brush.beginPath();
  for (let x = (Math.floor(seen.x / across) + grid.left) * across; x < seen.x + seen.width; x += across) {
    brush.moveTo(x, seen.y);
    brush.lineTo(x, seen.y + seen.height);
  }
  for (let y = (Math.floor(seen.y / down) + grid.top) * down; y < seen.y + seen.height; y += down) {
    brush.moveTo(seen.x, y);
    brush.lineTo(seen.x + seen.width, y);
  }
  Object.assign(brush, { strokeStyle: "#ff2fa8d0", lineWidth: dot }).stroke();
}

interface HandleProps extends ComponentProps<typeof Button> {
  readonly at: Cell;
  readonly lens: Viewport;
  onMove(this: void, to: Cell): void;
}

function Handle({ at, lens: viewport, onMove, ...button }: HandleProps): ReactElement {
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
  lens: viewport,
  onChange,
}: GridProps & { readonly lens: Viewport }): ReactElement {
  const [across, down] = [size.width / grid.columns, size.height / grid.rows];
  const [anchor, setAnchor] = useState({ x: size.width / 10, y: size.height / 2 });
  const pin = {
    x: (Math.round(anchor.x / across - grid.left) + grid.left) * across,
    y: (Math.round(anchor.y / down - grid.top) + grid.top) * down,
  };
  // The far handle keeps its line while it is held, however many squares then fit.
  const [held, setHeld] = useState<number | null>(null);
  const far = held ?? Math.max(NEAR + 2, Math.floor((0.92 * size.width - pin.x) / across));
  const through = (point: Cell, { columns, rows }: MapGrid): void => {
    setAnchor(point);
    const [left, top] = [fraction((point.x * columns) / size.width), fraction((point.y * rows) / size.height)];
    onChange({ columns, rows, left, top });
  };
  const stretcher = (squares: number): Pick<HandleProps, "at" | "lens" | "icon" | "onMove"> => ({
    lens: viewport,
    icon: MoveHorizontal,
    at: { x: pin.x + squares * across, y: pin.y },
    onMove: ({ x }) => through(pin, gridOfSquares(size, clamp((x - pin.x) / squares, ...squareLimits(size)))),
  });
  return (
    <>
      <Handle icon={Move} aria-label="Move the grid" at={pin} lens={viewport} onMove={(to) => through(to, grid)} />
      <Handle aria-label="Stretch the grid" {...stretcher(NEAR)} />
      <Handle
        aria-label="Stretch the grid finely"
        {...stretcher(far)}
        onGotPointerCapture={() => setHeld(far)}
        onLostPointerCapture={() => setHeld(null)}
      />
    </>
  );
}

interface GridFieldsProps extends GridProps {
  readonly feet: number;
  onFeet(this: void, feet: number): void;
}

export function GridFields({ size, grid, feet, onChange, onFeet }: GridFieldsProps): ReactElement {
  const { width, height } = size;
  const [across, down] = [width / grid.columns, height / grid.rows];
  const [least, most] = squareLimits(size);
  const resize = (pixels: number): void =>
    onChange({
      ...gridOfSquares(size, pixels),
      left: fraction((grid.left * across) / pixels),
      top: fraction((grid.top * down) / pixels),
    });
  return (
    <div className="fields">
      <NumberField
        spinner
        step="any"
        label="Columns"
        value={grid.columns}
        min={width / most}
        max={width / least}
        onChange={(count) => resize(width / count)}
      />
      <NumberField
        spinner
        step="any"
        label="Rows"
        value={grid.rows}
        min={height / most}
        max={height / least}
        onChange={(count) => resize(height / count)}
      />
      <NumberField
        spinner
        step="any"
        label="Pixels a square"
        unit="px"
        value={across}
        min={least}
        max={most}
        onChange={resize}
      />
      <NumberField
        spinner
        step="any"
        label="Feet a square"
        unit="ft"
        value={feet}
        min={1}
        max={MAX_FEET}
        onChange={onFeet}
      />
      <NumberField
        spinner
        step="any"
        label="Pixels from the left"
        unit="px"
        value={grid.left * across}
        min={-most}
        max={most}
        onChange={(pixels) => onChange({ ...grid, left: fraction(pixels / across) })}
      />
      <NumberField
        spinner
        step="any"
        label="Pixels from the top"
        unit="px"
        value={grid.top * down}
        min={-most}
        max={most}
        onChange={(pixels) => onChange({ ...grid, top: fraction(pixels / down) })}
      />
    </div>
  );
}
