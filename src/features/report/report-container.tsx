import { type ReactElement, useState } from "react";
import type { Timeline } from "../../battle/timeline.ts";
import type { Books } from "../../rules/rulebook.ts";
import { download } from "../../storage/download.ts";
import { columnGraphPainter } from "../../ui/graphs/column-graph.ts";
import type { Screen } from "../../view/screen.ts";
import { columnsOf } from "../../view/text/graph-columns.ts";
import { allLiveriesOf } from "../../view/units/liveries.ts";
import { battleReport } from "./battle-report.ts";
import { type ReportContent, ReportDialog } from "./report-dialog.tsx";
import { disasterRows } from "./report-disasters.ts";
import { reportMarkdown } from "./report-markdown.ts";
import { officerRows } from "./report-officers.ts";
import { reportPicture } from "./report-picture.ts";
import { NO_SIDE, sideRows, unitRows } from "./report-tables.ts";
import { trackChartPainter } from "./track-chart.ts";

const MAX_COLUMNS = 30;

function reportContentOf(timeline: Timeline, books: Books): ReportContent {
  const report = battleReport(timeline);
  const sides = sideRows(report);
  const liveries = allLiveriesOf(
    report.battle,
    report.records.map(({ unit }) => unit),
  );
  const damage = columnGraphPainter({
    columns: columnsOf(report.damage, MAX_COLUMNS),
    sides: sides.map(({ side }) => side),
    liveries,
    measure: "Damage taken, by round",
    nobody: NO_SIDE,
    stacked: false,
  });
  return {
    report,
    liveries,
    sides,
    units: unitRows(report),
    tracks: trackChartPainter(report, liveries),
    officers: officerRows(timeline, report),
    disasters: disasterRows(timeline, books),
    damage,
  };
}

export default function ReportContainer({
  screen,
}: {
  readonly screen: Screen;
  readonly inBattle: boolean;
}): ReactElement {
  const [content] = useState(() => reportContentOf(screen.shown, screen.scene.books));
  const name = `${content.report.battle.name} report`;
  return (
    <ReportDialog
      content={content}
      onPicture={() => reportPicture(content).toBlob((png) => png && download(`${name}.png`, png))}
      onMarkdown={() =>
        download(
          `${name}.md`,
          new Blob([reportMarkdown(content.report, content.disasters, content.officers)], { type: "text/markdown" }),
        )
      }
    />
  );
}
