// What the pointer and the keys do to each tool.
import { unitIn } from "../../battle/battle.ts";
import type { Stance, Unit } from "../../battle/unit.ts";
import { type Cell, type Facing, stepped } from "../../grid/facing.ts";
import { footprint, poseOf } from "../../grid/hull.ts";
import { swing } from "../../grid/swing.ts";
import { stanceTargetRefusal } from "../../rules/gm/computer-control.ts";
import type { NewUnit } from "../../rules/orders.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { createUnit } from "../../rules/units/create-unit.ts";
import { memoizeLast } from "../../view/memoize-last.ts";
import { moveAreaAim, turnAreaAim } from "../../view/orders/area-aiming.ts";
import type { Tool } from "../../view/tools.ts";
import type { BattleMachineEvent } from "../battle/context.ts";

const AREA_TURN_DEGREES = 15;
/** An arrow key points a cone at a place this far off, and so straight along the grid. */
const FAR_FEET = 10_000;

export const unitBeingPlaced = memoizeLast((scene: Scene, newUnit: NewUnit): Unit | null => {
  const unit = createUnit(scene, newUnit);
  return isRefusal(unit) ? null : unit;
});

function pointInFeet({ battle: { chart } }: Scene, { x, y }: Cell): Cell {
  return { x: x * chart.scale, y: y * chart.scale };
}

/** The tool over a point of the map, or turned toward it. It is the same object if that changes nothing. */
export function movedTo(scene: Scene, tool: Tool, at: Cell): Tool {
  if (tool.kind === "placing") {
    const unit = unitBeingPlaced(scene, tool.unit);
    if (!unit) return tool;
    const { width, height } = footprint(unit);
    const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y - height / 2)];
    return x === tool.unit.x && y === tool.unit.y ? tool : { ...tool, unit: { ...tool.unit, x, y } };
  }
  if (tool.kind !== "aimingArea") return tool;
  const aim = moveAreaAim(scene, tool.aim, pointInFeet(scene, at));
  const [was, now] = [tool.aim.area.template, aim.area.template];
  const isSame = was.angle === now.angle && was.origin.x === now.origin.x && was.origin.y === now.origin.y;
  return isSame ? tool : { ...tool, aim };
}

export function steppedToward(scene: Scene, tool: Tool, toward: Facing): Tool {
  if (tool.kind === "placing") return { ...tool, unit: stepped(tool.unit, toward, 1) };
  if (tool.kind !== "aimingArea") return tool;
  const { area, pointing } = tool.aim;
  const to = stepped(area.template.origin, toward, pointing ? FAR_FEET : scene.battle.chart.scale);
  return { ...tool, aim: moveAreaAim(scene, tool.aim, to) };
}

export function rotated(scene: Scene, tool: Tool, turn: "port" | "starboard"): Tool {
  if (tool.kind === "aimingArea")
    return { ...tool, aim: turnAreaAim(scene, tool.aim, turn === "port" ? -AREA_TURN_DEGREES : AREA_TURN_DEGREES) };
  if (tool.kind !== "placing") return tool;
  const unit = unitBeingPlaced(scene, tool.unit);
  return unit ? { ...tool, unit: { ...tool.unit, ...poseOf(swing(unit, turn).hull) } } : tool;
}

/** What to tell the battle once a stance has its point or its unit. It is `null` if it needs a unit and has none. */
export function stanceEvent(
  scene: Scene,
  { stance: kind, units }: Extract<Tool, { kind: "pickingTarget" }>,
  point: Cell,
  at: string | null,
): BattleMachineEvent | null {
  if (kind !== "go" && !at) return null;
  const stance: Stance = at && kind !== "go" ? { kind, at } : { kind, to: pointInFeet(scene, point) };
  const unit = unitIn(scene.battle, units?.find((id) => id !== at) ?? scene.battle.active);
  const refusal = unit && stanceTargetRefusal(scene.battle, unit, stance);
  if (refusal) return { type: "refuse", refusal };
  return units
    ? { type: "order", order: { do: "hand-over", units, stance } }
    : { type: "start-ai-task", aiTask: { kind: "squadron", stance } };
}
