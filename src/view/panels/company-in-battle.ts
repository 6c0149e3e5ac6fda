import { unitIn } from "../../battle/battle.ts";
import type { Screen } from "../screen.ts";

/** Whether a fight has any of a company in it. One that this screen may not see does not count. */
export function hasCompanyToBringHome({ timeline: { battle }, scene }: Screen): boolean {
  return (
    battle.phase === "fighting" &&
    battle.units.some(({ id, memberId, shipyardId }) => (memberId ?? shipyardId) && unitIn(scene.battle, id))
  );
}
