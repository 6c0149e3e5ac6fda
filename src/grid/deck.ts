import { type Cell, runsEastWest, stepped } from "./facing.ts";
import { footprint, type Hull, hullOf } from "./hull.ts";
import type { Rect } from "./rect.ts";

// A deck is a grid of its own, laid out as if the hull faced east: x runs from the stern and y from the port side.

/** Feet to a deck cell, whatever the scale of the map. */
export const DECK_SCALE = 5;

/** Mirrors the axes that run backward at this facing. Doing it twice undoes it. */
function mirrored({ facing, length, beam }: Hull, { x, y }: Cell, span: number, across: number): Cell {
  return {
    x: facing === "west" || facing === "north" ? length - x - span : x,
    y: facing === "west" || facing === "south" ? beam - y - across : y,
  };
}

/**
 * Turns a space on the deck, `span` cells along the keel and `across` wide, into one on the map. Both are given by
 * their corner with the least x and y. A span of 0 maps a point.
 */
export function deckToMap(hull: Hull, place: Cell, span: number, across: number = span): Cell {
  const { x, y } = mirrored(hull, place, span, across);
  return runsEastWest(hull.facing) ? { x: hull.x + x, y: hull.y + y } : { x: hull.x + y, y: hull.y + x };
}

export function mapToDeck(hull: Hull, cell: Cell, span: number, across: number = span): Cell {
  const [east, south] = [cell.x - hull.x, cell.y - hull.y];
  return mirrored(hull, runsEastWest(hull.facing) ? { x: east, y: south } : { x: south, y: east }, span, across);
}

/** The map's cells under a deck so many cells long, which starts at the stern and may stop short of the bow. */
export function deckFootprint(hull: Hull, cells: number): Rect {
  const length = Math.min(cells, hull.length);
  const backward = hull.facing === "west" || hull.facing === "north";
  if (length === hull.length) return footprint(hull);
  return footprint({ ...stepped(hullOf(hull), hull.facing, backward ? length - hull.length : 0), length });
}
