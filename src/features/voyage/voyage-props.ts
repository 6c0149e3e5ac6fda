import type { FleetPace } from "../../company/voyage/fleet-pace.ts";
import type { Voyage } from "../../company/voyage/voyage.ts";
import type { CompanyPageProps } from "../company/company-page.ts";

/** What the voyage's page hands to each of its parts. */
export interface VoyageProps extends Pick<CompanyPageProps, "company" | "change" | "turnTo"> {
  readonly voyage: Voyage;
  readonly pace: FleetPace;
}

/** What a click on the chart does. */
export type ChartTool = "route" | "port" | "note" | "company" | "scale";
