import { Download } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { cellsAround, MAX_PRINT_SIZE, printedArea, printOf } from "../../board/stills/print.ts";
import type { AppContext } from "../../controls/app-context.ts";
import type { Rect } from "../../grid/rect.ts";
import { download } from "../../storage/download.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import { focusInvalidField } from "../../ui/widgets/typed-field.tsx";
import type { Screen } from "../../view/screen.ts";
import { withoutSecrets, withSecretsRevealed } from "./export-secrets.ts";
import { Modal } from "./modal.ts";

/** Pixels to a square: what most other battle maps expect, and the most that anyone prints at. */
const PIXELS = { usual: 70, most: 300 };
const PREVIEW_SIZE = { width: 720, height: 360 };

interface ExportProps {
  /** The battle as the players know it. */
  readonly publicScreen: Screen;
  /** The same with its secrets, if it has any. */
  readonly secretScreen: Screen | null;
  readonly inSight: Rect;
  readonly modal: Modal;
}

function ExportMapDialog({ publicScreen, secretScreen, inSight, modal }: ExportProps): ReactElement {
  const [screen, setScreen] = useState(publicScreen);
  const { battle } = screen;
  const [isWhole, setWhole] = useState(true);
  const area = useMemo(() => (isWhole ? printedArea(battle) : inSight), [isWhole, battle, inSight]);
  const fits = Math.min(
    MAX_PRINT_SIZE.side / Math.max(area.width, area.height),
    Math.sqrt(MAX_PRINT_SIZE.pixels / (area.width * area.height)),
  );
  const most = Math.min(PIXELS.most, fits < 1 ? fits : Math.floor(fits));
  const [wanted, setPixels] = useState(PIXELS.usual);
  const pixels = Math.min(wanted, most);
  const [grid, setGrid] = useState(true);
  const [units, setUnits] = useState(true);
  const [progress, setProgress] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const preview = useRef<HTMLDivElement>(null);
  const previewPixels = Math.min(PREVIEW_SIZE.width / area.width, PREVIEW_SIZE.height / area.height);
  useEffect(() => {
    // A slow preview must not take the place of a later one.
    let latest = true;
    void printOf(screen, { area, pixels: previewPixels, grid, units }).then(
      (canvas) => latest && preview.current?.replaceChildren(canvas),
    );
    return () => void (latest = false);
  }, [screen, area, previewPixels, grid, units]);

  const save = async (): Promise<void> => {
    setFailure(null);
    setProgress(0);
    const canvas = await printOf(screen, { area, pixels, grid, units }, (share) => {
      modal.signal.throwIfAborted();
      setProgress(share);
    });
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!picture) throw new Error("The browser made no picture");
    const title = screen === publicScreen ? battle.name : `${battle.name} (GM)`;
    // Other battle maps read the grid from the name, as this one does.
    if (!modal.signal.aborted)
      download(`${title} [${area.width}x${area.height}] ${Math.round(pixels)}ppi.png`, picture);
    modal.close();
  };
  const fail = (error: unknown): void => {
    setProgress(null);
    setFailure(String(error));
  };
  return (
    <Dialog className="export-map" title="Export the map as a picture" onClose={modal.close}>
      <div className="segments quiet" role="group" aria-label="How much">
        <Button aria-pressed={isWhole} onClick={() => setWhole(true)}>
          The whole battle
        </Button>
        <Button aria-pressed={!isWhole} onClick={() => setWhole(false)}>
          What is on screen
        </Button>
      </div>
      <div className="export-preview" ref={preview} aria-hidden />
      <div className="buttons">
        <NumberField
          spinner
          step="any"
          label="Pixels a square"
          unit="px"
          value={pixels}
          min={Math.min(1, most)}
          max={most}
          onChange={setPixels}
        />
        <TraitField
          trait={{ key: "grid", label: "Grid", kind: "flag" }}
          value={grid}
          onChange={(on) => setGrid(on === true)}
        />
        <TraitField
          trait={{ key: "units", label: "Units", kind: "flag" }}
          value={units}
          onChange={(on) => setUnits(on === true)}
        />
        {secretScreen && (
          <TraitField
            trait={{ key: "secrets", label: "Secrets", kind: "flag" }}
            value={screen === secretScreen}
            onChange={(on) => setScreen(on ? secretScreen : publicScreen)}
          />
        )}
        {progress !== null ? (
          <progress aria-label="Painting" value={progress} />
        ) : (
          <Button
            className="primary"
            icon={Download}
            data-first
            onClick={({ currentTarget }) =>
              focusInvalidField(currentTarget.closest("dialog")) || void save().catch(fail)
            }
          >
            Save the PNG
          </Button>
        )}
      </div>
      <p className="muted" role="status">
        {area.width} by {area.height} squares of {battle.chart.scale} ft, in {Math.round(area.width * pixels)} by{" "}
        {Math.round(area.height * pixels)} pixels.
      </p>
      {failure && (
        <p className="danger" role="alert">
          The browser could not make so large a picture ({failure}). Try fewer pixels a square.
        </p>
      )}
    </Dialog>
  );
}

export function exportMap(app: AppContext): void {
  const modal = Modal.open(app);
  const { screen } = app.controller;
  const inSight = cellsAround(app.board.camera.visibleArea());
  modal.show(
    <ExportMapDialog
      publicScreen={withoutSecrets(screen)}
      secretScreen={withSecretsRevealed(screen)}
      inSight={inSight}
      modal={modal}
    />,
  );
}
