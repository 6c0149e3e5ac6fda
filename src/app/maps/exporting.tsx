import { Download } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { cellsAround, LARGEST_PRINT, printOf, printedArea } from "../../board/print.ts";
import type { Rect } from "../../grid/rect.ts";
import { Button } from "../../panels/button.tsx";
import { Dialog } from "../../panels/dialog.tsx";
import { TraitField } from "../../panels/trait-field.tsx";
import type { BattleView } from "../../view/battle-view.ts";
import { download } from "../download.ts";
import type { Workplace } from "../workplace.ts";
import { Figure } from "./figure.tsx";
import { Modal } from "./modal.ts";

/** Pixels to a square: what most other battle maps expect, and the most that anyone prints at. */
const PIXELS = { usual: 70, most: 300 };
const PROOF = { width: 720, height: 360 };

interface ExportProps {
  readonly battle: BattleView;
  readonly whole: Rect;
  readonly inSight: Rect;
  readonly modal: Modal;
}

function ExportDialog({ battle, whole, inSight, modal }: ExportProps): ReactElement {
  const [area, setArea] = useState(whole);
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
  useEffect(
    () =>
      void printOf(battle, { area, pixels: small, grid, units }).then((canvas) =>
        proof.current?.replaceChildren(canvas),
      ),
    [battle, area, small, grid, units],
  );

  const save = async (): Promise<void> => {
    setProgress(0);
    const canvas = await printOf(battle, { area, pixels, grid, units }, (share) => {
      modal.signal.throwIfAborted();
      setProgress(share);
    });
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!picture) throw new Error("The browser made no picture");
    // Other battle maps read the grid from the name, as this one does.
    if (!modal.signal.aborted)
      download(`${battle.name} [${area.width}x${area.height}] ${Math.round(pixels)}ppi.png`, picture);
    modal.close();
  };
  return (
    <Dialog className="print" title="Export the map as a picture" onClose={modal.close}>
      <div className="segments quiet" role="group" aria-label="How much">
        <Button aria-pressed={area === whole} onClick={() => setArea(whole)}>
          The whole battle
        </Button>
        <Button aria-pressed={area === inSight} onClick={() => setArea(inSight)}>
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
        {Math.round(area.height * pixels)} pixels. Hidden units are left out, and fog is not drawn.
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
  const { battle } = page.table.screen;
  const inSight = cellsAround(page.board.camera.inSight());
  modal.show(<ExportDialog battle={battle} whole={printedArea(battle)} inSight={inSight} modal={modal} />);
}
