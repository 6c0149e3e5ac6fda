import type { LogNote } from "../../battle/events.ts";
import { hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { type AreaTemplate, isAimed, templateCovers } from "../../grid/area-template.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellsOf } from "../../grid/rect.ts";
import { middleInFeet } from "../combat/area-coverage.ts";
import { damageTaken } from "../combat/damage.ts";
import { type AttackTarget, bookOf, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { deckOf } from "../units/parts.ts";
import { counted } from "../words.ts";
import { deckSquareInFeet } from "./burning-squares.ts";

/** An area starts a fire for each so much damage that is rolled, and a single blow starts one. */
const DAMAGE_PER_FIRE = 10;
const MAX_FIRES_AT_ONCE = 3;
const MAX_FIRES_ABOARD = 8;

/** A hull that resists fire does not catch. */
export function canBurn(scene: Scene, unit: Unit): boolean {
  if (!bookOf(scene, unit).ship || isAnimal(scene, unit) || isGone(unit) || hasCondition(unit, "sinking")) return false;
  return damageTaken(scene, unit, { amount: DAMAGE_PER_FIRE, type: "fire", direct: true }) >= DAMAGE_PER_FIRE;
}

/** Sets alight so many of these deck squares, the nearest to a point of the map first, and says whether any caught. */
export function startFires(
  tx: Transaction,
  target: Unit,
  squares: readonly Cell[],
  near: Cell,
  count: number,
  note?: Partial<Pick<LogNote, "text" | "working" | "others">>,
): boolean {
  const ship = tx.latest(target);
  const { fires = [] } = ship;
  if (count === 0 || !canBurn(tx, ship)) return false;
  const feetTo = (square: Cell): number => {
    const { x, y } = deckSquareInFeet(tx, ship, square);
    return Math.hypot(x - near.x, y - near.y);
  };
  const started = squares
    .filter(({ x, y }) => !fires.some((fire) => fire.x === x && fire.y === y))
    .sort((a, b) => feetTo(a) - feetTo(b))
    .slice(0, Math.max(0, Math.min(count, MAX_FIRES_ABOARD - fires.length)));
  if (started.length === 0) return false;
  tx.changeUnit(ship, { fires: [...fires, ...started] });
  const text = `${started.length > 1 ? `${counted(started.length, "fire")} break` : "A fire breaks"} out aboard ${ship.name}.`;
  tx.log({ tone: "fate", id: ship.id, text, ...note });
  return true;
}

export function squaresUnder(scene: Scene, ship: Unit, template: AreaTemplate): Cell[] {
  return cellsOf(deckOf(ship)).filter((square) => templateCovers(template, deckSquareInFeet(scene, ship, square)));
}

export function igniteInArea(tx: Transaction, ship: Unit, template: AreaTemplate, damage: number): void {
  if (!canBurn(tx, tx.latest(ship))) return;
  const covered = squaresUnder(tx, ship, template);
  // A cone or line lights its middle, and not the planks at its user's feet.
  const radians = (template.angle * Math.PI) / 180;
  const along = isAimed(template) ? template.feet / 2 : 0;
  const middle = { x: template.origin.x + along * Math.cos(radians), y: template.origin.y + along * Math.sin(radians) };
  startFires(tx, ship, covered, middle, Math.min(MAX_FIRES_AT_ONCE, Math.floor(damage / DAMAGE_PER_FIRE)));
}

/** A blow lights the part that it struck, or the side of the hull that it came from. */
export function igniteAtBlow(tx: Transaction, user: Unit, { unit, part }: AttackTarget, damage: number): void {
  if (damage < DAMAGE_PER_FIRE || !canBurn(tx, tx.latest(unit))) return;
  startFires(tx, unit, part?.at.flatMap(cellsOf) ?? cellsOf(deckOf(unit)), middleInFeet(tx, user), 1);
}
