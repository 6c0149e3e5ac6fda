import type { ShipyardRules } from "../rules/shipyard/shipyard-rules.ts";
import { shipyard as boats } from "./boats/shipyard.ts";
import { shipyard as crewed } from "./crewed/shipyard.ts";
import { shipyard as mounts } from "./mounts/shipyard.ts";
import { shipyard as skimmers } from "./skimmers/shipyard.ts";
import { shipyard as vehicles } from "./vehicles/shipyard.ts";

/**
 * Each book's shipyard rules. They are listed apart from the books, so that a battle does not wait for them to load.
 */
export const SHIPYARDS: readonly ShipyardRules[] = [vehicles, crewed, skimmers, boats, mounts];
