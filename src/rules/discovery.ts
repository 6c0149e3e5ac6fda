import { asDrawn, isFogged, isInFog, isPlayers } from "../battle/secrets.ts";
import { areEnemies, type Unit } from "../battle/unit.ts";
import { everyoneWithin } from "../battle/whereabouts.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { cellRect, enclosing, grown, type Rect, square } from "../grid/rect.ts";
import type { UnitOrder } from "./orders.ts";
import type { Play } from "./play.ts";
import type { Meeting } from "./plot.ts";
import type { Refusal } from "./refusal.ts";
import { allOf } from "./words.ts";

/** How far the fog lifts around what the players run into. */
const GLIMPSE_FEET = 30;

export const UNSEEN_RULING = "An order that meets something hidden stops there, and reveals it.";

function liftFog(play: Play, area: Rect): void {
  const { chart } = play.battle;
  const { x, y, width, height } = asDrawn(chart, grown(area, cellsFor(GLIMPSE_FEET, chart.scale)));
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const block = { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
  play.emit({ was: "fogged", areas: [block], on: false });
}

/** Says whether there was anything to uncover. What the hidden find, they keep to themselves. */
function uncover(play: Play, finder: Unit, found: Unit): boolean {
  if (finder.hidden) return false;
  const fogged = isPlayers(play.battle, finder) && !isPlayers(play.battle, found) && isInFog(play.battle, found);
  if (fogged) liftFog(play, footprint(found));
  play.change(found, { hidden: false });
  return fogged || found.hidden;
}

function uncoverGround(play: Play, finder: Unit, area: Rect): boolean {
  const fogged = !finder.hidden && isPlayers(play.battle, finder) && isFogged(play.battle, area);
  if (fogged) liftFog(play, area);
  return fogged;
}

/** A collision shows each party to the other. */
export function meet(play: Play, mover: Unit, { other, at }: Meeting): void {
  if (typeof other === "string") return void uncoverGround(play, mover, cellRect(at));
  uncover(play, mover, other);
  if (areEnemies(mover, other)) uncover(play, other, mover);
}

/** Uncovers whatever unseen thing an order was refused for, and says whether there was one. */
export function stumble(play: Play, unit: Unit, { cells }: Refusal, to?: UnitOrder["to"]): boolean {
  const way = to && grown(enclosing(footprint(unit), square(to, unit.length)), 1);
  const areas = cells?.map(cellRect) ?? (way ? [way] : []);
  const others = [...new Set(areas.flatMap((area) => everyoneWithin(play.battle, area)))];
  const found = others.filter((other) => other.id !== unit.id && uncover(play, unit, other));
  const names = found.map(({ name }) => name);
  const ground = [...areas, ...(to ? [cellRect(to)] : [])].filter((area) => uncoverGround(play, unit, area));
  if (names.length + ground.length === 0) return false;
  const text = `${unit.name} finds ${allOf(names) || "its way barred"}${names.length > 0 ? " in its way" : ""}.`;
  play.note({ tone: "collision", id: unit.id, others: found.map(({ id }) => id), text, ruling: UNSEEN_RULING });
  return true;
}
