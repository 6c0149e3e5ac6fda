import { FileText, Image } from "lucide-react";
import type { ReactElement } from "react";
import type { AfterAction } from "../../view/after-action.ts";
import { type Row, verdictOf } from "../../view/report-tables.ts";
import { Button } from "../button.tsx";
import { type Liveries, liveryOf, type Painter } from "../charts/ink.ts";
import { Painting } from "../charts/painting.tsx";
import { useControls } from "../controls.ts";
import { Dialog } from "../dialog.tsx";
import { sideColour } from "../heraldry.tsx";
import "../styles/reckoning.css";
import { Roll } from "./roll.tsx";

/** A report, ready to be shown or exported. */
export interface Pages {
  readonly report: AfterAction;
  readonly liveries: Liveries;
  readonly sides: readonly Row[];
  readonly units: readonly Row[];
  readonly tracks: Painter;
  readonly damage: Painter;
}

interface ReportProps {
  readonly pages: Pages;
  onPicture(this: void): void;
  onMarkdown(this: void): void;
}

export function ReportDialog({ pages, onPicture, onMarkdown }: ReportProps): ReactElement {
  const controls = useControls();
  const { report, liveries, sides, units, tracks, damage } = pages;
  const { name, outcome } = report.battle;
  const { title, reason } = verdictOf(report);
  return (
    <Dialog
      className="reckoning after-action"
      onClose={() => controls.showDialog(null)}
      title={
        <>
          After-action report <small className="name">{name}</small>
        </>
      }
      tools={
        <div className="buttons">
          <Button icon={Image} onClick={onPicture}>
            Save picture
          </Button>
          <Button icon={FileText} onClick={onMarkdown}>
            Save Markdown
          </Button>
        </div>
      }
    >
      <div className="dispatch">
        <div className="track-chart">
          <p className="verdict" style={sideColour(liveryOf(liveries, outcome?.winner ?? null))}>
            <b>{title}</b> {reason}
          </p>
          <Painting paint={tracks} label="The map, with the track of every unit and where each was lost" />
        </div>
        <section className="damage-chart">
          <Painting paint={damage} label="A chart of the damage that each side took in each round" />
        </section>
        <Roll sides={sides} units={units} liveries={liveries} />
      </div>
    </Dialog>
  );
}
