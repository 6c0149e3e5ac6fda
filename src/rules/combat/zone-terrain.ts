import type { Battle, Zone } from "../../battle/battle.ts";
import { isAshore } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { type AreaTemplate, sliceAtHeight, templateCovers } from "../../grid/area-template.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprintAt } from "../../grid/hull.ts";
import { cellsOf } from "../../grid/rect.ts";
import { hasFlag } from "../effects/bearing.ts";
import { fireTest } from "../fires/burning-squares.ts";
import { actionRulesOf, type Scene } from "../rulebook.ts";
import type { LineOfFire } from "../types/shot.ts";
import { templateOf } from "./area-coverage.ts";

// What lasting areas do to movement and to sight.

function middleOfCell({ battle: { chart } }: Scene, { x, y }: Cell): Cell {
  return { x: (x + 0.5) * chart.scale, y: (y + 0.5) * chart.scale };
}

export function isSpared({ spares, follows }: Pick<Zone, "spares" | "follows">, { id, side }: Unit): boolean {
  return id === follows || (typeof spares === "string" ? spares === side : !!spares?.includes(id));
}

/** The lasting area that this user's action has left. */
export function zoneOf({ zones }: Battle, by: string, name: string): Zone | undefined {
  return zones.find(({ source }) => source?.by === by && source.action.name === name);
}

/** Whether an area that lies on the ground, or in the water, can touch the unit. */
export function isTouched({ battle }: Scene, touches: Zone["touches"], unit: Unit): boolean {
  if (hasFlag(unit, "absent")) return false;
  if (!touches) return true;
  if (unit.aboard || unit.altitude > 0) return touches === "ground" && !!unit.aboard;
  return isAshore(battle, unit) ? touches === "ground" : touches === "water" && !hasFlag(unit, "walks on water");
}

/** Tells whether the unit would be in the zone if it stood at a cell. */
export function zoneTest(scene: Scene, zone: Zone, unit: Unit): (at: Cell) => boolean {
  const template = templateOf(scene, zone);
  const isAloft = !!zone.touches && !unit.aboard && unit.altitude > 0;
  const slice =
    !unit.aboard?.below &&
    !isAloft &&
    !hasFlag(unit, "absent") &&
    sliceAtHeight(template, unit.altitude - (template.altitude ?? 0));
  return (at) =>
    !!slice && cellsOf(footprintAt(unit, at)).some((cell) => templateCovers(slice, middleOfCell(scene, cell)));
}

/** Too little to cost a step, but enough that of two equal routes the one that avoids harm is taken. */
const HAZARD_TIE_BREAK = 0.01;

function headsUpwind({ angle }: AreaTemplate, to: Cell, from: Cell): boolean {
  const radians = (angle * Math.PI) / 180;
  return (to.x - from.x) * Math.cos(radians) + (to.y - from.y) * Math.sin(radians) < -0.01;
}

/** What lasting areas, fires and wreckage add to each foot of a step. It is `Infinity` through a wall. */
export function zoneEffort(scene: Scene, unit: Unit): (to: Cell, from: Cell) => number {
  const isFree = hasFlag(unit, "free movement");
  const zones = scene.battle.zones
    .filter((zone) => !isSpared(zone, unit))
    .map((zone) => ({ zone, template: templateOf(scene, zone), isInside: zoneTest(scene, zone, unit) }));
  const isOnFire = fireTest(scene, unit);
  const isInWreckage = isFree ? null : actionRulesOf(scene)?.hazards.wreckageTest(scene, unit);
  return (to, from) => {
    let effort = (isOnFire?.(to) ? HAZARD_TIE_BREAK : 0) + (isInWreckage?.(to) ? 1 : 0);
    for (const { zone, template, isInside } of zones) {
      const inside = isInside(to);
      if (zone.blocks?.includes("movement")) {
        // A diagonal step could slip between two squares of a slanting wall.
        const meetsWall = inside || isInside({ x: (to.x + from.x) / 2, y: (to.y + from.y) / 2 });
        if (template.shape === "line" ? meetsWall && !isInside(from) : inside !== isInside(from)) return Infinity;
      }
      if (!inside) continue;
      const slows = !isFree && (zone.thick ? 3 : zone.difficult || (zone.wind && headsUpwind(template, to, from)));
      effort = Math.max(effort, Number(slows ?? 0), zone.type ? HAZARD_TIE_BREAK : 0);
    }
    return effort;
  };
}

/** How high a wall stands. */
const WALL_FEET = 20;

/** Whether a conjured wall, other than the one named in `except`, lies between two points, which are in feet. */
export function isWalledOff(
  scene: Scene,
  from: Cell,
  to: Cell,
  passing: "shots" | "arrows",
  altitude: number,
  except?: string,
): boolean {
  return scene.battle.zones.some((zone) => {
    if (zone.name === except || !zone.blocks?.some((kind) => kind === passing || kind === "shots")) return false;
    const template = templateOf(scene, zone);
    if (altitude > (template.altitude ?? 0) + WALL_FEET) return false;
    const [starts, ends] = [templateCovers(template, from), templateCovers(template, to)];
    if (starts || ends) return template.shape !== "line" && starts !== ends;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 2);
    return Array.from({ length: steps }, (_, step) => step / steps).some((part) =>
      templateCovers(template, { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }),
    );
  });
}

export function isShotWalledOff(
  scene: Scene,
  { from, at }: LineOfFire,
  passing: "shots" | "arrows",
  altitude: number,
): boolean {
  return (
    scene.battle.zones.length > 0 &&
    isWalledOff(scene, middleOfCell(scene, from), middleOfCell(scene, at), passing, altitude)
  );
}

/** Whether fog or darkness that the viewer cannot see through covers any cell of the line. */
export function isObscured(scene: Scene, { from, at }: LineOfFire, viewer: Unit): boolean {
  return scene.battle.zones.some((zone) => {
    const isOwn = zone.source?.by === viewer.id && zone.source.action.area?.clearToUser;
    if (!zone.obscures || isOwn || (zone.madeOf === "darkness" && hasFlag(viewer, "sees in darkness"))) return false;
    const template = templateOf(scene, zone);
    const steps = Math.max(1, Math.abs(at.x - from.x), Math.abs(at.y - from.y));
    return Array.from({ length: steps + 1 }, (_, step) => step / steps).some((part) =>
      templateCovers(
        template,
        middleOfCell(scene, { x: from.x + part * (at.x - from.x), y: from.y + part * (at.y - from.y) }),
      ),
    );
  });
}
