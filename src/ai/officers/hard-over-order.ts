import { terrainOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { turned } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { secondTurnOf } from "../../rules/officers/hard-over.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import type { GunGroup } from "../assessment/weapon-estimates.ts";
import { type AiContext, orderIfLegal } from "../context.ts";
import { bearingDamage } from "./situation.ts";

/** Whether she can swing, and make her next move, whichever way she then points. */
function hasSeaRoom({ battle, unit }: AiContext): boolean {
  const cells = Math.ceil(unit.length / 2) + cellsFor(unit.speed, battle.chart.scale);
  const around = grown(footprint(unit), cells);
  return !terrainOf(battle.chart).hasPatchIn(around) && unitsWithin(battle, around).every(({ id }) => id === unit.id);
}

/** Takes the master's second turn when it brings more ready guns to bear. */
export function hardOverOrder(context: AiContext, ready: readonly GunGroup[]): UnitOrder | null {
  const { unit, foes, priorityTarget: foe = foes[0] } = context;
  if (!foe || !secondTurnOf(unit) || !hasSeaRoom(context)) return null;
  const now = bearingDamage(context, ready, foe, unit.facing);
  const [best] = (["port", "starboard"] as const)
    .map((turn) => ({ turn, damage: bearingDamage(context, ready, foe, turned(unit.facing, turn)) }))
    .sort((a, b) => b.damage - a.damage);
  return best && best.damage > now ? orderIfLegal(context, "hard-over", { turn: best.turn }) : null;
}
