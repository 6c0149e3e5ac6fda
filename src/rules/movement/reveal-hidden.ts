import { playerSightOf } from "../../battle/player-sight.ts";
import { isFogged, isInFog, isOnPlayersSide, toDrawnScale } from "../../battle/secrets.ts";
import { unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, type Unit } from "../../battle/unit.ts";
import { limitsSight } from "../../battle/weather.ts";
import { cellsFor, footprint, footprintAt } from "../../grid/hull.ts";
import { cellRect, enclosing, grown, type Rect } from "../../grid/rect.ts";
import type { OrderOf } from "../orders.ts";
import type { Refusal } from "../refusal.ts";
import type { Transaction } from "../transaction.ts";
import type { Encounter } from "../types/movement.ts";
import { joinWithAnd } from "../words.ts";

/** How far the fog lifts around what the players run into. */
const FOG_LIFT_FEET = 30;

export const UNSEEN_RULING = "An order that meets something hidden stops there, and reveals it.";

function liftFog(tx: Transaction, area: Rect): void {
  const { chart } = tx.battle;
  const { x, y, width, height } = toDrawnScale(chart, grown(area, cellsFor(FOG_LIFT_FEET, chart.scale)));
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const block = { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
  tx.emit({ was: "fogged", areas: [block], on: false });
}

/** Says whether there was anything to reveal. A hidden unit reveals nothing, since that would give it away. */
function revealUnit(tx: Transaction, finder: Unit, found: Unit): boolean {
  if (finder.hidden) return false;
  const fogged = isOnPlayersSide(tx.battle, finder) && !isOnPlayersSide(tx.battle, found) && isInFog(tx.battle, found);
  if (fogged) liftFog(tx, footprint(found));
  const { battle } = tx;
  const veiled =
    limitsSight(battle.settings) && isOnPlayersSide(battle, finder) && !playerSightOf(battle).seesUnit(found);
  tx.changeUnit(found, { hidden: false, ...(veiled && { revealedUntil: battle.round + 1 }) });
  return fogged || veiled || found.hidden;
}

function revealGround(tx: Transaction, finder: Unit, area: Rect): boolean {
  const fogged = !finder.hidden && isOnPlayersSide(tx.battle, finder) && isFogged(tx.battle, area);
  if (fogged) liftFog(tx, area);
  return fogged;
}

/** A collision shows each party to the other. */
export function revealOnContact(tx: Transaction, mover: Unit, { other, at }: Encounter): void {
  if (typeof other === "string") return void revealGround(tx, mover, cellRect(at));
  revealUnit(tx, mover, other);
  if (areEnemies(mover, other)) revealUnit(tx, other, mover);
}

/** Uncovers whatever unseen thing an order was refused for, and says whether there was one. */
export function revealBlockers(tx: Transaction, unit: Unit, { cells }: Refusal, to?: OrderOf<"walk">["to"]): boolean {
  const route = to && grown(enclosing(footprint(unit), footprintAt(unit, to)), 1);
  const areas = cells?.map(cellRect) ?? (route ? [route] : []);
  const others = [...new Set(areas.flatMap((area) => unitsAndRidersWithin(tx.battle, area)))];
  const found = others.filter((other) => other.id !== unit.id && revealUnit(tx, unit, other));
  const names = found.map(({ name }) => name);
  const ground = [...areas, ...(to ? [cellRect(to)] : [])].filter((area) => revealGround(tx, unit, area));
  if (names.length + ground.length === 0) return false;
  const text = `${unit.name} finds ${joinWithAnd(names) || "its way barred"}${names.length > 0 ? " in its way" : ""}.`;
  tx.log({ tone: "collision", id: unit.id, others: found.map(({ id }) => id), text, ruling: UNSEEN_RULING });
  return true;
}
