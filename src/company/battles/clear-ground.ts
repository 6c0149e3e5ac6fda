import type { Battle } from "../../battle/battle.ts";
import { isOnPlayersSide } from "../../battle/secrets.ts";
import { isDry, terrainOf } from "../../battle/spatial-queries.ts";
import { isGone, type Unit } from "../../battle/unit.ts";
import { type Cell, opposite, runsEastWest, stepped } from "../../grid/facing.ts";
import { cellsFor, footprint, type Pose } from "../../grid/hull.ts";
import { cellRect, centreOf, enclosing, grown, type Rect } from "../../grid/rect.ts";
import { OFFSETS } from "../../rules/gm/clear-new-terrain.ts";
import { contactResult, obstaclesIn } from "../../rules/movement/obstacles.ts";
import { isAnimal, type Scene } from "../../rules/rulebook.ts";
import { isVehicle } from "../scene.ts";

/** How far from the others the company arrives, in feet and at least in cells. */
const DISTANCE = { feet: 200, cells: 6 };

/** Beside the players' own units or, with none, upwind of everyone else and heading for them. */
export function arrivalPose(battle: Battle): Pose {
  const present = battle.units.filter((unit) => !isGone(unit) && !unit.aboard);
  const friend = present.find((unit) => isOnPlayersSide(battle, unit));
  const facing = friend?.facing ?? battle.wind ?? "east";
  if (friend) return { ...centreOf(footprint(friend)), facing };
  if (present.length === 0) return { x: 0, y: 0, facing };
  const area = present.map(footprint).reduce(enclosing);
  const gap = Math.max(DISTANCE.cells, cellsFor(DISTANCE.feet, battle.chart.scale));
  const toEdge = (runsEastWest(facing) ? area.width : area.height) / 2;
  return { ...stepped(centreOf(area), opposite(facing), toEdge + gap), facing };
}

/**
 * The unit on the clear ground of its own kind that is nearest to a cell, with room to turn if there is any.
 * Whatever can go on land does, and nothing that lives starts in the water unless it `swims`.
 */
export function onClearGround(scene: Scene, unit: Unit, near: Cell, swims: boolean = false): Unit | undefined {
  const { width, height } = footprint(unit);
  const corner = { x: Math.round(near.x - width / 2) + 0, y: Math.round(near.y - height / 2) + 0 };
  const terrain = terrainOf(scene.battle.chart);
  const isAllDry = (area: Rect): boolean => terrain.within(area).every(({ value }) => isDry(value));
  const nearest = (room: number, mustBeDry: boolean): Cell | undefined =>
    [{ x: 0, y: 0 }, ...OFFSETS]
      .map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y }))
      .find(
        (place) =>
          // One cell rules out most places, at a fraction of the cost.
          (mustBeDry ? isAllDry(cellRect(place)) : obstaclesIn(scene, unit, cellRect(place)).length === 0) &&
          (!mustBeDry || isAllDry({ ...place, width, height })) &&
          obstaclesIn(scene, unit, grown({ ...place, width, height }, room)).length === 0,
      );
  const room = isVehicle(scene, unit) ? Math.ceil(unit.length / 2) : 0;
  const on = (mustBeDry: boolean): Cell | undefined => nearest(room, mustBeDry) ?? nearest(0, mustBeDry);
  const goesOnLand = unit.altitude === 0 && contactResult(scene, unit, "land") === "passes";
  const needsLand = goesOnLand && !swims && (!isVehicle(scene, unit) || isAnimal(scene, unit));
  const place = (goesOnLand ? on(true) : undefined) ?? (needsLand ? undefined : on(false));
  return place && { ...unit, ...place };
}
