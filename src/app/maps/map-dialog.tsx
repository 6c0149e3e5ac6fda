import { type ReactElement, useMemo, useState } from "react";
import type { Terrain } from "../../battle/battle.ts";
import type { Charting } from "../../battle/events.ts";
import type { Brush } from "../../board/canvas.ts";
import { isWater } from "../../board/land/lie.ts";
import { tint } from "../../board/sea/tints.ts";
import { laying } from "../../files/maps/laying.ts";
import { gridOfSquares, type MapGrid } from "../../files/maps/map-grid.ts";
import type { Swatch } from "../../files/maps/water.ts";
import type { Cell } from "../../grid/facing.ts";
import { contains } from "../../grid/rect.ts";
import { Button } from "../../panels/button.tsx";
import { Dialog } from "../../panels/dialog.tsx";
import { GridFields, Handles, paintSquares } from "./aligning.tsx";
import { type Arrival, backdropAt, type Site, Survey } from "./draft.ts";
import { MarkingFields, UNMARKED } from "./marking.tsx";
import { Viewer } from "./viewer.tsx";

export const STEPS = ["Grid", "Water"] as const;
export type Step = (typeof STEPS)[number];

/** With nothing to go by, a picture's longer side is taken to be this many squares. */
const USUAL_SQUARES = 30;
const MOST_SWATCHES = 24;

export interface Destination extends Site {
  readonly name: string;
  /** Throws if it cannot be done. */
  lay(charting: Charting, told: { readonly feet: number; readonly dry: boolean }): Promise<void>;
}

interface MapDialogProps {
  readonly arrival: Arrival;
  /** The first is chosen to begin with. */
  readonly destinations: readonly [Destination, ...Destination[]];
  readonly first: Step;
  readonly feet: number;
  explain(this: void, error: unknown): string;
  onClose(this: void): void;
}

function paintWalls(brush: Brush, { walls, pyramid }: Arrival, dot: number): void {
  brush.beginPath();
  for (const wall of walls)
    wall.forEach(({ x, y }, index) => brush[index ? "lineTo" : "moveTo"](x * pyramid.width, y * pyramid.height));
  Object.assign(brush, { strokeStyle: "#46001e", lineWidth: 6 * dot, lineCap: "round", lineJoin: "round" }).stroke();
  Object.assign(brush, { strokeStyle: "#ffd9a0", lineWidth: 2 * dot }).stroke();
}

function shareOfWater(kinds: readonly Terrain[]): string {
  return `${Math.round((100 * kinds.filter(isWater).length) / kinds.length)}% of the map is water.`;
}

/** Lines a picture up with the grid, and finds its water. */
export function MapDialog({ arrival, destinations, first, explain, onClose, ...given }: MapDialogProps): ReactElement {
  const { pyramid, walls } = arrival;
  const { width, height } = pyramid;
  const [step, setStep] = useState(first);
  const [destination, setDestination] = useState(destinations[0]);
  const [grid, setGrid] = useState<MapGrid>(
    arrival.grid ?? gridOfSquares(pyramid, Math.min(width, height, Math.max(width, height) / USUAL_SQUARES)),
  );
  const [feet, setFeet] = useState(given.feet);
  const [marking, setMarking] = useState(UNMARKED);
  const [kind, setKind] = useState<Swatch["kind"]>("water");
  const [fault, setFault] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  const survey = useMemo(
    () => (step === "Water" ? new Survey(destination, backdropAt(destination, arrival, grid, feet), pyramid) : null),
    [step, destination, arrival, grid, feet, pyramid],
  );
  const kinds = useMemo(() => survey?.kinds(marking), [survey, marking]);
  const shown = useMemo(() => kinds && survey?.touchedUp(kinds), [survey, kinds]);

  const pick = (at: Cell): void => {
    if (!survey || !contains({ x: 0, y: 0, width, height }, at)) return;
    const { backdrop } = survey;
    const onMap = {
      x: backdrop.x + (at.x / width) * backdrop.width,
      y: backdrop.y + (at.y / height) * backdrop.height,
    };
    const swatches = [...marking.swatches, { kind, colour: survey.colourAt(onMap) }];
    setMarking({ ...marking, swatches: swatches.slice(-MOST_SWATCHES) });
  };
  const paintKinds = (brush: Brush): void => {
    if (!survey || !shown) return;
    const { backdrop, lattice, dotted } = survey;
    brush.save();
    brush.scale(width / backdrop.width, height / backdrop.height);
    brush.translate(-backdrop.x, -backdrop.y);
    tint(brush, shown, lattice.columns, dotted);
    brush.restore();
  };
  const finish = async (): Promise<void> => {
    if (!survey || !kinds || busy) return;
    setBusy(true);
    try {
      const changes = laying(destination.chart, survey.backdrop, kinds, walls);
      const { touchUps } = survey;
      await destination.lay(
        { changes, ...(touchUps.length > 0 && { terrain: touchUps }) },
        { feet, dry: !kinds.some(isWater) },
      );
      onClose();
    } catch (error) {
      setFault(explain(error));
      setBusy(false);
    }
  };

  return (
    <Dialog className="map" title={arrival.title} insistent onClose={onClose}>
      <Viewer
        pyramid={pyramid}
        onPick={survey ? pick : undefined}
        overlay={(brush, seen, dot) => {
          if (survey) paintKinds(brush);
          else paintSquares(brush, pyramid, grid, seen, dot);
          paintWalls(brush, arrival, dot);
        }}
      >
        {(lens) => !survey && <Handles size={pyramid} grid={grid} lens={lens} onChange={setGrid} />}
      </Viewer>
      <div className="map-steps">
        <div className="segments quiet" role="group" aria-label="Steps">
          {STEPS.map((each, index) => (
            <Button key={each} aria-pressed={each === step} onClick={() => setStep(each)}>
              {`${index + 1}. ${each}`}
            </Button>
          ))}
        </div>
        {kinds ? (
          <>
            <p>Click on the water, once for each of its colours. Whatever is tinted red is land.</p>
            <MarkingFields
              marking={marking}
              kind={kind}
              onKind={setKind}
              onChange={(changes) => setMarking({ ...marking, ...changes })}
            />
            <p className="muted" role="status">
              {shareOfWater(shown ?? kinds)}{" "}
              {destination.touchUps.length > 0
                ? "What you have painted stays."
                : "You can touch it up with the brush afterwards."}
            </p>
          </>
        ) : (
          <>
            <p>
              {arrival.grid
                ? "Check that the pink grid lies on the picture's own."
                : "The file does not give its grid. Count the picture's squares, or line the pink grid up with them."}
            </p>
            <GridFields size={pyramid} grid={grid} feet={feet} onChange={setGrid} onFeet={setFeet} />
            <p className="muted" role="status">
              The map is {Math.round(grid.columns * feet).toLocaleString("en")} by{" "}
              {Math.round(grid.rows * feet).toLocaleString("en")} ft.
            </p>
            <p className="muted">
              Drag the left handle to a corner of a square. The next stretches the grid, and the far one does so finely.
              Scroll to zoom.
            </p>
          </>
        )}
        <footer>
          {fault && (
            <p className="danger" role="alert">
              {fault}
            </p>
          )}
          {destinations.length > 1 && (
            <div className="segments quiet" role="group" aria-label="Where the map goes">
              {destinations.map((each) => (
                <Button key={each.name} aria-pressed={each === destination} onClick={() => setDestination(each)}>
                  {each.name}
                </Button>
              ))}
            </div>
          )}
          <Button className="primary" data-first onClick={() => (kinds ? void finish() : setStep("Water"))}>
            {kinds ? "Use this map" : "Next: mark the water"}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
