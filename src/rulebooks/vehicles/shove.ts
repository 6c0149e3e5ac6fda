import { unitIn } from "../../battle/battle.ts";
import { unitsWithin } from "../../battle/spatial-queries.ts";
import { isGone, sizesAbove, type Unit } from "../../battle/unit.ts";
import { type Facing, outward } from "../../grid/facing.ts";
import { FiringArc } from "../../grid/firing-arc.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { isSolid } from "../../rules/movement/collision-rules.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { pushUnit } from "../../rules/movement/perform-move.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type OrderPlan, type Scene } from "../../rules/rulebook.ts";
import { percent } from "../../rules/words.ts";
import { forceDc } from "./driver.ts";
import type { Vehicle } from "./schema.ts";

export function shoveTargets(scene: Scene, vehicle: Vehicle): Unit[] {
  return unitsWithin(scene.battle, grown(footprint(vehicle), 1)).filter(
    (unit) => unit.id !== vehicle.id && unit.altitude === vehicle.altitude && !isGone(unit) && !isSolid(scene, unit),
  );
}

/** Away from the side that the target touches or, at a corner, from the bow or stern. */
function shoveDirection(vehicle: Vehicle, target: Unit): Facing {
  const directions = (["fore", "aft", "port", "starboard"] as const).map((side) => outward(vehicle.facing, side));
  const liesOff = (toward: Facing): boolean =>
    new FiringArc(footprint(vehicle), toward, "equal").block(footprint(target)).rows.first >= 1;
  return directions.find(liesOff) ?? vehicle.facing;
}

export function planShove(
  scene: Scene,
  vehicle: Vehicle,
  at: string | undefined,
): NonNullable<OrderPlan["effect"]> | Refusal {
  const target = unitIn(scene.battle, at);
  if (!target) return refuse(at === undefined ? "Nothing is alongside to shove." : `There is no unit "${at}".`);
  if (isSolid(scene, target)) return refuse(`${target.name} is fixed in place.`);
  if (!shoveTargets(scene, vehicle).includes(target)) return refuse(`${target.name} is not alongside.`);
  const { scale } = scene.battle.chart;
  const feet = FEET_STEP * (1 + Math.max(0, sizesAbove(vehicle.size, target.size)));
  const save = bookOf(scene, target).savingThrow(scene, target, { ability: "strength", dc: forceDc(vehicle) });
  return {
    forecast: `${percent(1 - save.chance)} to push ${target.name} ${feet} ft away first. The move is shown as if it holds`,
    perform: (tx) =>
      tx.logAhead(() => {
        const { passed, working } = save.roll(tx);
        const note = { tone: "collision", id: vehicle.id, others: [target.id], working } as const;
        if (passed) return { ...note, text: `${target.name} holds against ${vehicle.name}'s shove.` };
        const wanted = cellsFor(feet, scale);
        const cells = pushUnit(tx, target, shoveDirection(vehicle, target), wanted);
        const ruling = cells < wanted ? "A shove stops harmlessly at obstacles." : undefined;
        return { ...note, text: `${vehicle.name} shoves ${target.name} ${cells * scale} ft.`, ruling };
      }),
  };
}
