import { FileText, Image } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import { GraphCanvas } from "../../ui/graphs/graph-canvas.tsx";
import { type GraphPainter, liveryOf, type SideLiveries } from "../../ui/graphs/graph-drawing.ts";
import { SideName } from "../../ui/graphs/side-name.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { sideColour } from "../../ui/widgets/unit-graphics.tsx";
import type { BattleReport } from "./battle-report.ts";
import { type ReportRow, type UnitAccount, verdictOf } from "./report-tables.ts";
import "../../ui/graphs/graphs.css";
import { UnitTable } from "./unit-table.tsx";
import "./report.css";

/** A report, ready to be shown or exported. */
export interface ReportContent {
  readonly report: BattleReport;
  readonly liveries: SideLiveries;
  readonly sides: readonly ReportRow[];
  readonly units: readonly ReportRow[];
  readonly officers: readonly UnitAccount[];
  readonly disasters: readonly UnitAccount[];
  readonly tracks: GraphPainter;
  readonly damage: GraphPainter;
}

interface ReportProps {
  readonly content: ReportContent;
  onPicture(this: void): void;
  onMarkdown(this: void): void;
}

interface AccountsProps {
  readonly label: string;
  readonly rows: readonly UnitAccount[];
  readonly liveries: SideLiveries;
}

function Accounts({ label, rows, liveries }: AccountsProps): ReactElement | null {
  return rows.length === 0 ? null : (
    <ul className="accounts" aria-label={label} tabIndex={0}>
      {rows.map((row, index) => (
        <li key={index}>
          <SideName liveries={liveries} side={row.side}>
            {row.name}
          </SideName>
          <span>{row.text}</span>
        </li>
      ))}
    </ul>
  );
}

export function ReportDialog({ content, onPicture, onMarkdown }: ReportProps): ReactElement {
  const controls = useControls();
  const { report, liveries, sides, units, officers, disasters, tracks, damage } = content;
  const { name, outcome } = report.battle;
  const { title, reason } = verdictOf(report);
  return (
    <Dialog
      className="graph-dialog after-action"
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
      <div className="report-layout">
        <div className="track-chart">
          <p className="verdict" style={sideColour(liveryOf(liveries, outcome?.winner ?? null))}>
            <b>{title}</b> {reason}
          </p>
          <GraphCanvas paint={tracks} label="The map, with the track of every unit and where each was lost" />
          <Accounts label="Officers" rows={officers} liveries={liveries} />
          <Accounts label="Disasters" rows={disasters} liveries={liveries} />
        </div>
        <section className="damage-chart">
          <GraphCanvas paint={damage} label="A chart of the damage that each side took in each round" />
        </section>
        <UnitTable sides={sides} units={units} liveries={liveries} />
      </div>
    </Dialog>
  );
}
