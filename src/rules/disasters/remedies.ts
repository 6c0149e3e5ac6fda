import type { Unit } from "../../battle/unit.ts";
import { putOutFires } from "../fires/dousing.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { swimmersNear } from "./overboard.ts";
import { brokenPartsOf } from "./wreckage.ts";

// What ends each disaster, for whoever is set to the job. Each logs its own line, and says whether it did anything.

export { plugLeak } from "./flooding.ts";
export { throwLine } from "./overboard.ts";
export { juryRig } from "./wreckage.ts";

export interface ShipTroubles {
  readonly fires: number;
  readonly leaks: number;
  readonly flooding: number;
  /** Her hirelings in the water, and the creatures of her side within reach of a line. */
  readonly swimmers: number;
  readonly brokenParts: readonly ShipPart[];
}

export function troublesOf(scene: Scene, ship: Unit): ShipTroubles {
  return {
    fires: ship.fires?.length ?? 0,
    leaks: ship.leaks ?? 0,
    flooding: ship.flooding ?? 0,
    swimmers: (ship.overboard?.length ?? 0) + swimmersNear(scene, ship).length,
    brokenParts: brokenPartsOf(scene, ship),
  };
}

/** Puts out so many of her fires, the oldest first. */
export function putOutFire(tx: Transaction, ship: Unit, count: number = 1): boolean {
  const oldest = tx.latest(ship).fires?.slice(0, count) ?? [];
  return putOutFires(tx, ship, (fire) => oldest.includes(fire));
}
