import { unitIn } from "../../battle/battle.ts";
import type { Screen } from "../screen.ts";

/** Whether a fight has vehicles of the shipyard's in it. One that this screen may not see does not count. */
export function hasShipyardVehicles({ timeline: { battle }, scene }: Screen): boolean {
  return (
    battle.phase === "fighting" && battle.units.some(({ id, shipyardId }) => shipyardId && unitIn(scene.battle, id))
  );
}
