import type { Terrain } from "../../battle/battle.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { opposite, stepped } from "../../grid/facing.ts";
import { footprint, hullOf } from "../../grid/hull.ts";
import { swing } from "../../grid/swing.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type OrderPlan, type Scene, turnRulesOf } from "../rulebook.ts";
import { courseInWords, FEET_STEP, swingsOf } from "./course.ts";

const RULING = "Mounts and teams ford shallows at half speed, and mounts cross woods at half speed.";

/** The plan with its move shortened by the terrain: each 5 ft through a ford or a wood costs 10. */
export function slowedByTerrain(scene: Scene, unit: Unit, plan: OrderPlan): OrderPlan | Refusal {
  const { course } = plan;
  const slowing = course && turnRulesOf(scene, unit).slowedBy?.(unit);
  if (!course || !slowing?.length) return plan;
  const { chart } = scene.battle;
  const bankedFeet = course.astern ? 0 : unit.banked.way;
  const cellsAt = (along: number): number => Math.floor((bankedFeet + along) / chart.scale);
  let hull = hullOf(unit);
  let [feet, spent] = [0, 0];
  let ground: Terrain | undefined;
  const goUpTo = (allowance: number): number => {
    while (spent < allowance) {
      const toward = course.astern ? opposite(hull.facing) : hull.facing;
      const next = stepped(hull, toward, cellsAt(feet + FEET_STEP) - cellsAt(feet));
      const slow = terrainOf(chart)
        .within(footprint(next))
        .find(({ value }) => slowing.includes(value));
      ground ??= slow?.value;
      const cost = slow ? 2 * FEET_STEP : FEET_STEP;
      // A vehicle with momentum always makes its first 5 ft, since it cannot save half a step for later.
      if (spent + cost > allowance && (course.piecemeal || feet > 0)) break;
      [hull, feet, spent] = [next, feet + FEET_STEP, spent + cost];
    }
    return feet;
  };
  const after = goUpTo(course.turn ? course.after : 0);
  for (const turn of swingsOf(course.turn)) ({ hull } = swing(hull, turn));
  if (goUpTo(course.feet) === course.feet) return plan;
  if (feet === 0 && !course.turn)
    return refuse(`Each ${FEET_STEP} ft through the ${ground} takes ${2 * FEET_STEP} ft of movement.`);
  const slowed = { ...course, feet, after };
  return {
    ...plan,
    title: `${plan.title}: ${feet} ft through the ${ground}`,
    report: `${courseInWords(slowed)}, slowed by the ${ground}`,
    working: [`The order: ${plan.title}.`, ...(plan.working ?? [])],
    ruling: RULING,
    course: slowed,
  };
}
