import { type PointerEvent, type ReactElement, useRef, useState } from "react";
import type { Viewport } from "../../board/camera/viewport.ts";
import type { ChartPlace } from "../../company/voyage/voyage.ts";
import type { Cell } from "../../grid/facing.ts";
import { DRAG_THRESHOLD_PX } from "../../ui/widgets/press-guards.ts";
import { ARROW_KEYS } from "../maps/viewer-keys.ts";
import { PlaceLabel, screenPlace } from "./chart/chart-marks.tsx";

const KEY_STEP_PX = 10;

interface PlaceButtonProps {
  readonly place: ChartPlace;
  readonly viewport: Viewport;
  readonly isChosen: boolean;
  readonly isCrowded: boolean;
  onClick(this: void): void;
  /** With this it can be dragged, and moved by the arrow keys. */
  readonly onMove?: ((to: Cell) => Promise<unknown>) | undefined;
}

/** A port or a note on the GM's chart. */
export function PlaceButton({ place, viewport, isChosen, isCrowded, onClick, onMove }: PlaceButtonProps): ReactElement {
  const press = useRef<Cell | null>(null);
  const [dragged, setDragged] = useState<Cell | null>(null);
  const movedBy = (x: number, y: number): Cell => ({ x: place.x + x / viewport.k, y: place.y + y / viewport.k });
  const drag = ({ clientX, clientY }: PointerEvent): void => {
    if (!press.current) return;
    const [x, y] = [clientX - press.current.x, clientY - press.current.y];
    if (dragged || Math.hypot(x, y) > DRAG_THRESHOLD_PX) setDragged(movedBy(x, y));
  };
  const release = (to: Cell | null): void => {
    press.current = null;
    void Promise.resolve(to && onMove?.(to)).then(() => setDragged(null));
  };
  return (
    <button
      type="button"
      className={`chart-place ${place.kind} ${place.shown ? "" : "secret"} ${onMove ? "movable" : ""}`}
      style={screenPlace(viewport, dragged ?? place)}
      aria-pressed={isChosen}
      aria-description={place.shown ? undefined : "Hidden from the players"}
      onClick={onClick}
      onPointerDown={({ clientX, clientY, currentTarget, pointerId, button }) => {
        if (!onMove || button !== 0) return;
        press.current = { x: clientX, y: clientY };
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={drag}
      onPointerUp={() => release(dragged)}
      onPointerCancel={() => release(null)}
      onKeyDown={(event) => {
        const step = ARROW_KEYS[event.key];
        if (!step || !onMove) return;
        event.preventDefault();
        void onMove(movedBy(step.x * KEY_STEP_PX, step.y * KEY_STEP_PX));
      }}
    >
      <PlaceLabel name={place.name} isCrowded={isCrowded} />
    </button>
  );
}
