import { isEpicScale } from "../../battle/chart-scale.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf, clamp, grown, type Rect } from "../../grid/rect.ts";
import type { BattleView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import { BRASS, FOAM, INK } from "../colours.ts";
import type { Pen } from "../pen.ts";
import { offsetFrom } from "../placement.ts";
import type { BoardUnit } from "../units/board-unit.ts";
import { RIM_FILL, rimRadiusOf } from "../units/counter-rim.ts";
import type { UnitSet } from "../units/unit-set.ts";
import { drawChain } from "./harpoon-chain.ts";
import { drawWalkRange, isOnFoot } from "./walk-range.ts";

/** Below this many screen pixels to a square, a deck's grid would only be a smear. */
const GRID_PIXELS = 11;
/** From this many, miniatures may stand on the squares, which are drawn dark to show on the planks. */
const MINIATURE_PIXELS = 32;
const ROPE_INSET = 0.9;
/** How far along each rope is made fast, and how many squares it slants. */
const ROPES = [
  [0.2, 1],
  [0.4, -1],
  [0.6, 1],
  [0.8, -1],
] as const;

/** A point of a deck, in feet from its stern and port side, where the ship is drawn just now. */
export function onDeck({ placement, view: { look } }: BoardUnit, { x, y }: Cell, scale: number): Cell {
  const half = (feet: number): number => (Math.ceil(feet / DECK_SCALE) * DECK_SCALE) / 2;
  return offsetFrom(placement, (x - half(look.length)) / scale, (y - half(look.beam)) / scale);
}

function drawGrid(pen: Pen, ship: BoardUnit): void {
  const { length, beam } = ship.view;
  const at = (x: number, y: number): Cell => onDeck(ship, { x: x * DECK_SCALE, y: y * DECK_SCALE }, DECK_SCALE);
  for (let x = 0; x <= length; x++) pen.line([at(x, 0), at(x, beam)]);
  for (let y = 0; y <= beam; y++) pen.line([at(0, y), at(length, y)]);
  pen.stroke(1 / pen.pixel < MINIATURE_PIXELS ? pen.strokeStyleOf(FOAM, 1, 0.2) : pen.strokeStyleOf(INK, 1.5, 0.45));
}

/** A hidden sprite is part of a crowd's picture, which has its own rims. */
function drawCounterRims(units: UnitSet): void {
  const pens = new Set<Pen>();
  for (const { placement, view, sprite } of units.pictured) {
    const radius = rimRadiusOf(view);
    if (radius > 0 && sprite?.visible)
      pens.add(units.deckPenAt(view.altitude).circle(placement.x, placement.y, radius));
  }
  for (const pen of pens) pen.fill(RIM_FILL);
}

/** Ropes cross from rail to rail, along as much of the two hulls as lie abreast. */
function drawRopes(pen: Pen, hulls: BattleView["grapples"][number], scale: number): void {
  const [a, b] = [grown(footprint(hulls[0]), -ROPE_INSET), grown(footprint(hulls[1]), -ROPE_INSET)];
  const nearestOn = ({ x, y, width, height }: Rect, point: Cell): Cell => ({
    x: clamp(point.x, x, x + width),
    y: clamp(point.y, y, y + height),
  });
  const [from, to] = [nearestOn(a, b), nearestOn(a, { x: b.x + b.width, y: b.y + b.height })];
  for (const [share, slant] of ROPES) {
    const start = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const ends = [start, nearestOn(b, { x: start.x + slant, y: start.y + slant })];
    const rope = ends.map(({ x, y }) => ({ x: (x * DECK_SCALE) / scale, y: (y * DECK_SCALE) / scale }));
    pen.line(rope).stroke(pen.strokeStyleOf(INK, 5, 0.85));
    pen.line(rope).stroke(pen.strokeStyleOf("#ecd9a4", 2.5));
  }
}

/** Draws what lies on the decks and under the people: squares, posts, ropes and chains. It moves with the hulls. */
export function drawDecks(units: UnitSet, { battle, turn, marks }: Screen): void {
  const { scale } = battle.chart;
  const { byId } = units;
  const active = byId.get(turn?.id ?? "");
  const pen = units.deckPenAt(active?.view.altitude ?? 0);
  if (!isEpicScale(battle.chart) && 1 / pen.pixel >= GRID_PIXELS) {
    const decks = new Set(units.pictured.flatMap(({ view }) => (view.drawnScale === 1 && view.aboard?.ship) || []));
    for (const ship of units.pictured) if (decks.has(ship.view.id)) drawGrid(units.deckPenAt(ship.view.altitude), ship);
  }
  if (active && isOnFoot(marks)) drawWalkRange(pen, marks, active.view);
  for (const hulls of battle.grapples) drawRopes(units.deckPenAt(hulls[0].altitude), hulls, scale);
  for (const tether of battle.tethers) {
    const [by, on] = [byId.get(tether.by), byId.get(tether.on)];
    if (by && on) drawChain(units.deckPenAt(Math.max(by.view.altitude, on.view.altitude)), by, on, tether.feet / scale);
  }
  drawCounterRims(units);
  const carrier = byId.get(active?.view.aboard?.ship ?? "");
  if (!carrier) return;
  for (const post of turn?.posts ?? []) {
    const middle = centreOf(post);
    const { x, y } = onDeck(carrier, { x: middle.x * DECK_SCALE, y: middle.y * DECK_SCALE }, scale);
    pen.circle(x, y, 0.46).stroke(pen.strokeStyleOf(BRASS, 1.5, 0.9));
  }
}
