import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import type { Look } from "../../art/look.ts";
import { counted } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { ShipPicture } from "../../ui/widgets/unit-graphics.tsx";
import "./import-report-dialog.css";
import type { HomebrewImportReport, SavedVehicle } from "./shipyard-state.ts";

/** The rest are in the shipyard's list, each with its own part of the report. */
const MAX_LISTED = 100;

interface ReportProps {
  readonly report: HomebrewImportReport;
  lookOf(this: void, saved: SavedVehicle): Look;
  onPick(this: void, id: string): void;
  onUndo(this: void): void;
  onClose(this: void): void;
}

function Warnings({ warnings }: { readonly warnings: readonly string[] }): ReactElement {
  return (
    <ul className="warnings">
      {warnings.map((warning, place) => (
        <li key={place}>{warning}</li>
      ))}
    </ul>
  );
}

/** What an import added, and all that it had to assume. */
export function ImportReportDialog({ report, lookOf, onPick, onUndo, onClose }: ReportProps): ReactElement {
  const { file, ships, warnings } = report;
  const withWarnings = ships.filter((ship) => ship.warnings.length > 0).length;
  return (
    <Dialog
      ignoresOutsideClicks
      className="import-report"
      title={`${counted(ships.length, "vehicle")} imported`}
      onClose={onClose}
    >
      <p className="muted">
        From {file}.{" "}
        {withWarnings > 0
          ? "What was missing, assumed or left to you is listed here, and stays on each stat block."
          : "Nothing was missing or assumed."}
      </p>
      <div className="scroll" tabIndex={0} role="region" aria-label="Imported vehicles">
        {warnings.length > 0 && <Warnings warnings={warnings} />}
        {ships.slice(0, MAX_LISTED).map(({ saved, figures, warnings: own }) => (
          <section key={saved.id} aria-label={saved.unit.name}>
            <ShipPicture look={lookOf(saved)} />
            <div>
              <h3>
                <button type="button" title="Show its stat block" onClick={() => onPick(saved.id)}>
                  {saved.unit.name}
                </button>
              </h3>
              <p>{figures}</p>
              {own.length > 0 && <Warnings warnings={own} />}
            </div>
          </section>
        ))}
        {ships.length > MAX_LISTED && (
          <p className="muted">The other {ships.length - MAX_LISTED} are in the shipyard.</p>
        )}
      </div>
      <div className="buttons">
        <Button icon={Undo2} onClick={onUndo}>
          Undo the import
        </Button>
        <Button className="primary" data-first onClick={onClose}>
          Keep them
        </Button>
      </div>
    </Dialog>
  );
}
