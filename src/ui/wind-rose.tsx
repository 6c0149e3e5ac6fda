import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { memo } from "react";
import { useOrderControls } from "../controls/controls.ts";
import { type Facing, FACING_VECTORS, FACINGS } from "../grid/facing.ts";
import type { TurnView } from "../view/panels/turn-view.ts";
import { Button } from "./widgets/button.tsx";

const SCALE_FEET = [5, 10, 30, 60, 120, 300, 600, 1200, 3000, 6000];
const LONGEST_SCALE_PIXELS = 150;
const ZOOM_STEP = 1.4;

interface WindRoseProps {
  readonly wind: Facing | null;
  readonly heading: Facing | null;
  readonly speeds: TurnView["speeds"] | null;
  readonly settable?: boolean;
  /** The heading that points to the right of the screen, where the map has been turned. */
  readonly turned?: Facing;
}

export const WindRose = memo(({ wind, heading, speeds, settable, turned = "east" }: WindRoseProps) => {
  const controls = useOrderControls();
  const feet = new Map(speeds);
  const best = Math.max(1, ...feet.values());
  const angle = 90 * (FACINGS.indexOf("east") - FACINGS.indexOf(turned));
  const label = speeds?.map(([toward, speed]) => `${toward} ${speed} ft`).join(", ");
  return (
    <section className="wind-rose panel" aria-label="Wind">
      <svg
        viewBox="-50 -50 100 100"
        style={{ rotate: `${angle}deg` }}
        role="img"
        aria-label={label ? `Full speed by heading: ${label}` : "Compass"}
      >
        <circle className="rim" r="35" />
        <circle className="ticks" r="32" pathLength="64" />
        {FACINGS.map((toward, index) => {
          const { x, y } = FACING_VECTORS[toward];
          const reach = 9 + (16 * (feet.get(toward) ?? best)) / best;
          return (
            <g key={toward} className={toward === heading ? "heading" : ""}>
              <path className="petal" d={`M0 0L-8 -8L0 ${-reach}L8 -8Z`} transform={`rotate(${90 * index})`} />
              <circle className="plate" cx={37 * x} cy={37 * y} r="11.5" />
              <text transform={`translate(${37 * x} ${37 * y}) rotate(${-angle})`}>
                {feet.get(toward) ?? toward.charAt(0).toUpperCase()}
              </text>
            </g>
          );
        })}
        {wind && (
          <path
            className="wind"
            d="M0 -21L8 -7L2.2 -9V11L7 20L0 16L-7 20L-2.2 11V-9L-8 -7Z"
            style={{ rotate: `${90 * FACINGS.indexOf(wind)}deg` }}
          />
        )}
      </svg>
      {settable ? (
        <select
          aria-label="Wind"
          value={wind ?? "calm"}
          onChange={({ target }) =>
            controls.give({ do: "wind", toward: FACINGS.find((each) => each === target.value) ?? null })
          }
        >
          {FACINGS.map((toward) => (
            <option key={toward} value={toward}>
              Blows {toward}
            </option>
          ))}
          <option value="calm">No wind</option>
        </select>
      ) : (
        <p>{wind ? `Blows ${wind}` : "No wind"}</p>
      )}
    </section>
  );
});

export const ScaleBar = memo(({ pixelsPerFoot }: { readonly pixelsPerFoot: number }) => {
  const controls = useOrderControls();
  const feet = SCALE_FEET.findLast((each) => each * pixelsPerFoot <= LONGEST_SCALE_PIXELS) ?? 5;
  return (
    <div className="scale">
      <p style={{ width: feet * pixelsPerFoot }}>{feet.toLocaleString("en")} ft</p>
      <div className="panel" role="group" aria-label="Zoom">
        <Button repeatable icon={ZoomOut} tip="Zoom out" hotkey="-" onClick={() => controls.zoomBy(1 / ZOOM_STEP)} />
        <Button icon={Scan} tip="Show the whole battle" hotkey="0" onClick={() => controls.frameBattle()} />
        <Button repeatable icon={ZoomIn} tip="Zoom in" hotkey="+" onClick={() => controls.zoomBy(ZOOM_STEP)} />
      </div>
    </div>
  );
});
