import { Download } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { cellsAround, LARGEST_PRINT, printedArea, printOf } from "../../board/print.ts";
import type { Rect } from "../../grid/rect.ts";
import { Button } from "../../panels/button.tsx";
import { Dialog } from "../../panels/dialog.tsx";
import { TraitField } from "../../panels/trait-field.tsx";
import type { Screen } from "../../view/screen.ts";
import { download } from "../download.ts";
import type { Workplace } from "../workplace.ts";
import { Figure } from "./figure.tsx";
import { forPlayers, laidBare } from "./handout.ts";
import { Modal } from "./modal.ts";

/** Pixels to a square: what most other battle maps expect, and the most that anyone prints at. */
const PIXELS = { usual: 70, most: 300 };
const PROOF = { width: 720, height: 360 };

interface ExportProps {
  readonly known: Screen;
  /** The same with its secrets, if it has any. */
  readonly bare: Screen | null;
  readonly inSight: Rect;
  readonly modal: Modal;
}

function ExportDialog({ known, bare, inSight, modal }: ExportProps): ReactElement {
  const [screen, setScreen] = useState(known);
  const { battle } = screen;
  const [isWhole, setWhole] = useState(true);
  const area = useMemo(() => (isWhole ? printedArea(battle) : inSight), [isWhole, battle, inSight]);
  const fits = Math.min(
    LARGEST_PRINT.side / Math.max(area.width, area.height),
    Math.sqrt(LARGEST_PRINT.pixels / (area.width * area.height)),
  );
  const most = Math.min(PIXELS.most, fits < 1 ? fits : Math.floor(fits));
  const [wanted, setPixels] = useState(PIXELS.usual);
  const pixels = Math.min(wanted, most);
  const [grid, setGrid] = useState(true);
  const [units, setUnits] = useState(true);
  const [progress, setProgress] = useState<number | "failed" | null>(null);
  const proof = useRef<HTMLDivElement>(null);
  const small = Math.min(PROOF.width / area.width, PROOF.height / area.height);
  useEffect(() => {
    // A slow proof must not take the place of a later one.
    let latest = true;
    void printOf(screen, { area, pixels: small, grid, units }).then(
      (canvas) => latest && proof.current?.replaceChildren(canvas),
    );
    return () => void (latest = false);
  }, [screen, area, small, grid, units]);

  const save = async (): Promise<void> => {
    setProgress(0);
    const canvas = await printOf(screen, { area, pixels, grid, units }, (share) => {
      modal.signal.throwIfAborted();
      setProgress(share);
    });
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!picture) throw new Error("The browser made no picture");
    const title = screen === known ? battle.name : `${battle.name} (GM)`;
    // Other battle maps read the grid from the name, as this one does.
    if (!modal.signal.aborted)
      download(`${title} [${area.width}x${area.height}] ${Math.round(pixels)}ppi.png`, picture);
    modal.close();
  };
  return (
    <Dialog className="print" title="Export the map as a picture" onClose={modal.close}>
      <div className="segments quiet" role="group" aria-label="How much">
        <Button aria-pressed={isWhole} onClick={() => setWhole(true)}>
          The whole battle
        </Button>
        <Button aria-pressed={!isWhole} onClick={() => setWhole(false)}>
          What is on screen
        </Button>
      </div>
      <div className="proof" ref={proof} aria-hidden />
      <div className="buttons">
        <Figure label="Pixels a square" value={pixels} limits={[Math.min(1, most), most]} onChange={setPixels} />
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
        {bare && (
          <TraitField
            trait={{ key: "secrets", label: "Secrets", kind: "flag" }}
            value={screen === bare}
            onChange={(on) => setScreen(on ? bare : known)}
          />
        )}
        {typeof progress === "number" ? (
          <progress aria-label="Painting" value={progress} />
        ) : (
          <Button
            className="primary"
            icon={Download}
            data-first
            onClick={() => void save().catch(() => setProgress("failed"))}
          >
            Save the PNG
          </Button>
        )}
      </div>
      <p className="muted" role="status">
        {area.width} by {area.height} squares of {battle.chart.scale} ft, in {Math.round(area.width * pixels)} by{" "}
        {Math.round(area.height * pixels)} pixels.
      </p>
      {progress === "failed" && (
        <p className="danger" role="alert">
          The browser could not make so large a picture. Try fewer pixels a square.
        </p>
      )}
    </Dialog>
  );
}

export function exportMap(page: Workplace): void {
  const modal = Modal.open(page);
  const { screen } = page.table;
  const inSight = cellsAround(page.board.camera.inSight());
  modal.show(<ExportDialog known={forPlayers(screen)} bare={laidBare(screen)} inSight={inSight} modal={modal} />);
}
