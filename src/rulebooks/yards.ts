import type { Yard } from "../rules/yard.ts";
import { yard as boats } from "./boats/yard.ts";
import { yard as crewed } from "./crewed/yard.ts";
import { yard as mounts } from "./mounts/yard.ts";
import { yard as skimmers } from "./skimmers/yard.ts";
import { yard as vehicles } from "./vehicles/yard.ts";

/** Apart from the books, so that a battle does not wait for them to load. */
export const YARDS: readonly Yard[] = [vehicles, crewed, skimmers, boats, mounts];
