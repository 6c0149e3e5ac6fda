import { isGone, type Unit } from "../../battle/unit.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect, edgeCellsOf, grown } from "../../grid/rect.ts";
import { isTerrain, obstaclesIn } from "../../rules/movement/obstacles.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";

/**
 * Where a craft ends up after it lands or leaves a lost bay: where it is, or else the nearest place that no other unit
 * has.
 */
export function nearestFreePlace(scene: Scene, craft: Unit): Cell {
  const isFree = (place: Cell): boolean =>
    obstaclesIn(scene, craft, footprint({ ...craft, ...place })).every(
      (each) => isTerrain(each) || bookOf(scene, each.value).bodyKind(each.value) === "loose",
    );
  const distanceTo = ({ x, y }: Cell): number => Math.hypot(x - craft.x, y - craft.y);
  for (let ring = 0; ; ring++) {
    const place = edgeCellsOf(grown(cellRect(craft), ring))
      .sort((a, b) => distanceTo(a) - distanceTo(b))
      .find(isFree);
    if (place) return place;
  }
}

export function slideClear(tx: Transaction, craft: Unit): void {
  const { id, name, facing } = craft;
  const { x, y } = isGone(craft) ? craft : nearestFreePlace(tx, craft);
  if (x === craft.x && y === craft.y) return;
  tx.emit({ was: "moved", id, legs: [{ x, y, facing, motion: "pushed" }] });
  const ruling = "A craft that ends up on another unit goes to the nearest free place.";
  tx.log({ tone: "collision", id, text: `${name} slides clear.`, ruling });
}
