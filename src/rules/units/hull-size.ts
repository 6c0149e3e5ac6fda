import type { Unit } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { stepped } from "../../grid/facing.ts";
import { cellsFor, footprint, type Hull } from "../../grid/hull.ts";
import { centreOf } from "../../grid/rect.ts";
import { bookOf, type Scene } from "../rulebook.ts";

/** A unit's footprint, in cells of a scale. */
export function sizeInCells(scene: Scene, unit: Unit, scale: number): Pick<Hull, "length" | "beam"> {
  const { length, beam } = bookOf(scene, unit).dimensions(unit);
  const set = scale === DECK_SCALE ? null : unit;
  return { length: set?.tilesLong ?? cellsFor(length, scale), beam: set?.tilesWide ?? cellsFor(beam, scale) };
}

/** The hull in cells of a scale, centred just where it is drawn. It need not lie on the grid. */
export function exactHull(scene: Scene, unit: Unit, scale: number = DECK_SCALE): Hull {
  const from = scene.battle.chart.scale;
  const middle = stepped(centreOf(footprint(unit)), unit.facing, unit.banked.way / from);
  const hull = { x: 0, y: 0, facing: unit.facing, ...sizeInCells(scene, unit, scale) };
  const { width, height } = footprint(hull);
  return { ...hull, x: (middle.x * from) / scale - width / 2, y: (middle.y * from) / scale - height / 2 };
}
