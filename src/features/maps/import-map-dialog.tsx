import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Terrain } from "../../battle/battle.ts";
import type { ChartEdit } from "../../battle/events.ts";
import type { Context2D } from "../../board/canvas.ts";
import { tint } from "../../board/terrain/backdrop/terrain-tints.ts";
import { isWater } from "../../board/terrain/ground.ts";
import { gridOfSquares, type MapGrid } from "../../formats/maps/map-grid.ts";
import { placeBackdrop } from "../../formats/maps/place-backdrop.ts";
import type { Swatch } from "../../formats/maps/terrain-from-colours.ts";
import type { Cell } from "../../grid/facing.ts";
import { contains } from "../../grid/rect.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { focusInvalidField } from "../../ui/widgets/typed-field.tsx";
import { GridHandles, paintGridLines } from "./grid-alignment.tsx";
import { GridFields } from "./grid-fields.tsx";
import { backdropAt, type ImportedMap, type MapTarget } from "./map-placement.ts";
import { PictureViewer } from "./picture-viewer.tsx";
import { TerrainDetector } from "./terrain-detector.ts";
import { UNMARKED, WaterMarkingFields } from "./water-marking-fields.tsx";

export const STEPS = ["Grid", "Water"] as const;
export type MapImportStep = (typeof STEPS)[number];

/** If the file gives no grid, a picture's longer side is taken to be this many squares. */
const DEFAULT_SQUARES = 30;
const MAX_SWATCHES = 24;

export interface MapDestination extends MapTarget {
  readonly name: string;
  /** Throws if it cannot be done. */
  place(edit: ChartEdit, choices: { readonly feet: number; readonly dry: boolean }): Promise<void>;
}

interface ImportMapDialogProps {
  readonly imported: ImportedMap;
  /** The first is chosen to begin with. */
  readonly destinations: readonly [MapDestination, ...MapDestination[]];
  readonly firstStep: MapImportStep;
  readonly feet: number;
  describeError(this: void, error: unknown): string;
  onClose(this: void): void;
}

function paintWalls(context: Context2D, { walls, pyramid }: ImportedMap, screenPixel: number): void {
  context.beginPath();
  for (const wall of walls)
    wall.forEach(({ x, y }, index) => context[index ? "lineTo" : "moveTo"](x * pyramid.width, y * pyramid.height));
  Object.assign(context, {
    strokeStyle: "#46001e",
    lineWidth: 6 * screenPixel,
    lineCap: "round",
    lineJoin: "round",
  }).stroke();
  Object.assign(context, { strokeStyle: "#ffd9a0", lineWidth: 2 * screenPixel }).stroke();
}

function shareOfWater(kinds: readonly Terrain[]): string {
  return `${Math.round((100 * kinds.filter(isWater).length) / kinds.length)}% of the map is water.`;
}

/** Lines a picture up with the grid, and finds its water. */
export function ImportMapDialog({
  imported,
  destinations,
  firstStep,
  describeError,
  onClose,
  ...given
}: ImportMapDialogProps): ReactElement {
  const { pyramid, walls } = imported;
  const { width, height } = pyramid;
  const [step, setStep] = useState(firstStep);
  const [destination, setDestination] = useState(destinations[0]);
  const [grid, setGrid] = useState<MapGrid>(
    imported.grid ?? gridOfSquares(pyramid, Math.min(width, height, Math.max(width, height) / DEFAULT_SQUARES)),
  );
  const [feet, setFeet] = useState(given.feet);
  const [marking, setMarking] = useState(UNMARKED);
  const [kind, setKind] = useState<Swatch["kind"]>("water");
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  const detector = useMemo(
    () =>
      step === "Water"
        ? new TerrainDetector(destination, backdropAt(destination, imported, grid, feet), pyramid)
        : null,
    [step, destination, imported, grid, feet, pyramid],
  );
  const kinds = useMemo(() => detector?.detect(marking), [detector, marking]);
  const shown = useMemo(() => kinds && detector?.withTouchUps(kinds), [detector, kinds]);

  const form = useRef<HTMLDivElement>(null);
  const goTo = (next: MapImportStep): void => {
    if (!focusInvalidField(form.current)) setStep(next);
  };
  const pick = (at: Cell): void => {
    if (!detector || !contains({ x: 0, y: 0, width, height }, at)) return;
    const { backdrop } = detector;
    const onMap = {
      x: backdrop.x + (at.x / width) * backdrop.width,
      y: backdrop.y + (at.y / height) * backdrop.height,
    };
    const swatches = [...marking.swatches, { kind, colour: detector.colourAt(onMap) }];
    setMarking({ ...marking, swatches: swatches.slice(-MAX_SWATCHES) });
  };
  const paintKinds = (context: Context2D): void => {
    if (!detector || !shown) return;
    const { backdrop, lattice, latticeArea } = detector;
    context.save();
    context.scale(width / backdrop.width, height / backdrop.height);
    context.translate(-backdrop.x, -backdrop.y);
    tint(context, shown, lattice.columns, latticeArea);
    context.restore();
  };
  const finish = async (): Promise<void> => {
    if (!detector || !kinds || busy) return;
    setBusy(true);
    try {
      const changes = placeBackdrop(destination.chart, detector.backdrop, kinds, walls);
      const { touchUps } = detector;
      await destination.place(
        { changes, ...(touchUps.length > 0 && { terrain: touchUps }) },
        { feet, dry: !kinds.some(isWater) },
      );
      onClose();
    } catch (error) {
      setProblem(describeError(error));
      setBusy(false);
    }
  };

  return (
    <Dialog className="map" title={imported.title} ignoresOutsideClicks onClose={onClose}>
      <PictureViewer
        pyramid={pyramid}
        onPick={detector ? pick : undefined}
        overlay={(context, seen, screenPixel) => {
          if (detector) paintKinds(context);
          else paintGridLines(context, pyramid, grid, seen, screenPixel);
          paintWalls(context, imported, screenPixel);
        }}
      >
        {(viewport) => !detector && <GridHandles size={pyramid} grid={grid} viewport={viewport} onChange={setGrid} />}
      </PictureViewer>
      <div className="map-steps" ref={form}>
        <div className="segments quiet" role="group" aria-label="Steps">
          {STEPS.map((each, index) => (
            <Button key={each} aria-pressed={each === step} onClick={() => goTo(each)}>
              {`${index + 1}. ${each}`}
            </Button>
          ))}
        </div>
        {kinds ? (
          <>
            <p>Pick the water in the picture, once for each of its colours. Whatever is tinted red is land.</p>
            <WaterMarkingFields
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
              {imported.grid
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
              Scroll or pinch to zoom.
            </p>
          </>
        )}
        <footer>
          {problem && (
            <p className="danger" role="alert">
              {problem}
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
          <Button className="primary" data-first onClick={() => (kinds ? void finish() : goTo("Water"))}>
            {kinds ? "Use this map" : "Next: mark the water"}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
