import { Compass } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Ground } from "../../ai/encounters/request.ts";
import { usualGroundOf } from "../../ai/encounters/set-stage.ts";
import { generatedChart, voyageOn } from "../../company/voyage/chart-edits.ts";
import { CHART_WIDTH, MAX_SEED, type Region, REGIONS, type VoyageChart } from "../../company/voyage/voyage.ts";
import { checkMapSize, pictureHeader } from "../../formats/maps/picture-header.ts";
import { savePicture } from "../../storage/picture-store.ts";
import { describeReadError } from "../../storage/read-battle.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { FileButton, PICTURE_FILES } from "../../ui/widgets/file-button.tsx";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import type { CompanyPageProps } from "../company/company-page.ts";
import { COMPANY_RULES } from "../company/company-rules.ts";
import { companyStore } from "../company/company-store.ts";
import { decodeIntoTiles } from "../maps/read-map-file.ts";
import { chartPictures } from "./chart/chart-picture.ts";

const REGION_NAMES: Readonly<Record<Region, string>> = { sea: "Sea", country: "Country", desert: "Desert" };
const REGION_OF: Readonly<Record<Ground, Region>> = { sea: "sea", land: "country", desert: "desert" };

function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

async function pictureChart(file: File, region: Region): Promise<VoyageChart> {
  checkMapSize(file.size);
  const { type, width, height } = pictureHeader(new Uint8Array(await file.arrayBuffer()));
  const pyramid = await decodeIntoTiles(file, () => undefined, new AbortController().signal);
  const picture = await savePicture(new Blob([file], { type }));
  chartPictures.put(picture, pyramid);
  return { ...generatedChart(region, 0), picture, height: (CHART_WIDTH * height) / width };
}

/** Gives the company a new chart: a generated one, or the GM's own picture. */
export function ChartSource({ company, change }: Pick<CompanyPageProps, "company" | "change">): ReactElement {
  const chart = company.voyage?.chart;
  const [region, setRegion] = useState(() => chart?.region ?? REGION_OF[usualGroundOf(company, COMPANY_RULES.books)]);
  const [isReading, setReading] = useState(false);
  const take = (next: VoyageChart): void =>
    void change((now) => ({ ...now, voyage: voyageOn(next) }), "The company takes a new chart.");
  const open = (file: File): void => {
    setReading(true);
    void pictureChart(file, region)
      .then(take, (error: unknown) => companyStore.tell(`${file.name} was not used. ${describeReadError(error)}`))
      .finally(() => setReading(false));
  };
  return (
    <section aria-label="A new chart">
      <h3>A new chart {chart && <small>replaces this one and its places</small>}</h3>
      <div className="segments quiet" role="group" aria-label="What the journey crosses">
        {REGIONS.map((each) => (
          <Button key={each} aria-pressed={each === region} onClick={() => setRegion(each)}>
            {REGION_NAMES[each]}
          </Button>
        ))}
      </div>
      <div className="buttons">
        <Button
          icon={Compass}
          className={chart ? "" : "primary"}
          onClick={() => take(generatedChart(region, randomSeed()))}
        >
          Draw a chart
        </Button>
        <FileButton label="Use my picture" accept={PICTURE_FILES} onPick={open} />
      </div>
      {isReading && <p role="status">Reading the picture…</p>}
      {chart && !chart.picture && (
        <NumberField
          label="Seed"
          min={0}
          max={MAX_SEED}
          value={chart.seed}
          onChange={(seed) => take(generatedChart(region, seed))}
        />
      )}
    </section>
  );
}
