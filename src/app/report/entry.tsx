import { type ReactElement, useState } from "react";
import type { Timeline } from "../../battle/timeline.ts";
import { columnPainter } from "../../panels/charts/column-chart.ts";
import { type Pages, ReportDialog } from "../../panels/report/report-dialog.tsx";
import { afterAction } from "../../view/after-action.ts";
import { columnsOf } from "../../view/columns.ts";
import { allLiveriesOf } from "../../view/liveries.ts";
import { reportMarkdown } from "../../view/report-markdown.ts";
import { NO_SIDE, sideRows, unitRows } from "../../view/report-tables.ts";
import type { Screen } from "../../view/screen.ts";
import { download } from "../download.ts";
import { reportPicture } from "./picture.ts";
import { tracksPainter } from "./tracks.ts";

const MOST_COLUMNS = 30;

function pagesOf(timeline: Timeline): Pages {
  const report = afterAction(timeline);
  const sides = sideRows(report);
  const liveries = allLiveriesOf(
    report.battle,
    report.careers.map(({ unit }) => unit),
  );
  const damage = columnPainter({
    columns: columnsOf(report.damage, MOST_COLUMNS),
    sides: sides.map(({ side }) => side),
    liveries,
    measure: "Damage taken, by round",
    nobody: NO_SIDE,
    stacked: false,
  });
  return { report, liveries, sides, units: unitRows(report), tracks: tracksPainter(report, liveries), damage };
}

export default function OpenReport({ screen }: { readonly screen: Screen; readonly inBattle: boolean }): ReactElement {
  const [pages] = useState(() => pagesOf(screen.shown));
  const name = `${pages.report.battle.name} report`;
  return (
    <ReportDialog
      pages={pages}
      onPicture={() => reportPicture(pages).toBlob((png) => png && download(`${name}.png`, png))}
      onMarkdown={() => download(`${name}.md`, new Blob([reportMarkdown(pages.report)], { type: "text/markdown" }))}
    />
  );
}
