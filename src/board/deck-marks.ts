import { isEpic } from "../battle/chart.ts";
import { DECK_SCALE, deckToMap } from "../grid/deck.ts";
import type { Cell } from "../grid/facing.ts";
import { footprint, type Hull } from "../grid/hull.ts";
import { centreOf, clamp } from "../grid/rect.ts";
import { outlineOf, type Template } from "../grid/template.ts";
import type { BattleView } from "../view/battle-view.ts";
import type { Screen } from "../view/screen.ts";
import { offsetFrom } from "./bearing.ts";
import { areaColour, BRASS, FOAM, INK } from "./colours.ts";
import type { Pen } from "./pen.ts";
import type { Ship } from "./ship.ts";

/** Below this many screen pixels to a square, a deck's grid would only be a smear. */
const GRID_PIXELS = 11;
const ROPES = [0.2, 0.4, 0.6, 0.8];

export function outlineOnMap(template: Template, scale: number): Cell[] {
  return outlineOf(template).map(({ x, y }) => ({ x: x / scale, y: y / scale }));
}

export function drawArea(pen: Pen, outline: readonly Cell[], color: string): void {
  pen
    .poly([...outline])
    .fill({ color, alpha: 0.36 })
    .stroke(pen.ink(color, 2, 0.95));
}

/** A point of a deck, in feet from its stern and port side, where the ship is drawn just now. */
function onDeck({ bearing, view: { look } }: Ship, { x, y }: Cell, scale: number): Cell {
  const half = (feet: number): number => (Math.ceil(feet / DECK_SCALE) * DECK_SCALE) / 2;
  return offsetFrom(bearing, (x - half(look.length)) / scale, (y - half(look.beam)) / scale);
}

function drawGrid(pen: Pen, ship: Ship): void {
  const { length, beam } = ship.view;
  const at = (x: number, y: number): Cell => onDeck(ship, { x: x * DECK_SCALE, y: y * DECK_SCALE }, DECK_SCALE);
  for (let x = 0; x <= length; x++) pen.line([at(x, 0), at(x, beam)]);
  for (let y = 0; y <= beam; y++) pen.line([at(0, y), at(length, y)]);
  pen.stroke(pen.ink(FOAM, 1, 0.2));
}

function drawRopes(pen: Pen, [a, b]: BattleView["grapples"][number], scale: number): void {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const keel = (hull: Hull, near: Cell): Cell => {
    const { x, y, width, height } = footprint(hull);
    const inset = Math.min(width, height) / 4;
    return { x: clamp(near.x, x + inset, x + width - inset), y: clamp(near.y, y + inset, y + height - inset) };
  };
  const onMap = ({ x, y }: Cell): Cell => ({ x: (x * DECK_SCALE) / scale, y: (y * DECK_SCALE) / scale });
  for (const share of ROPES) {
    const to = keel(long, deckToMap(short, { x: share * short.length, y: short.beam / 2 }, 0));
    const ends = [deckToMap(short, { x: (share + 0.04) * short.length, y: short.beam / 2 }, 0), to].map(onMap);
    pen.line(ends).stroke(pen.ink(INK, 4, 0.7));
    pen.line(ends).stroke(pen.ink("#ecd9a4", 2));
  }
}

/** What lies on the decks and under the people: squares, posts, ropes and lasting areas. It moves with the hulls. */
export function drawDecks(pen: Pen, { battle, turn }: Screen, ships: ReadonlyMap<string, Ship>): void {
  const { scale } = battle.chart;
  if (!isEpic(battle.chart) && 1 / pen.pixel >= GRID_PIXELS)
    for (const ship of ships.values()) if (ship.view.look.peopled) drawGrid(pen, ship);
  for (const hulls of battle.grapples) drawRopes(pen, hulls, scale);
  for (const { ship: id, template, damage } of battle.zones) {
    const ship = ships.get(id ?? "");
    const outline = ship
      ? outlineOf(template).map((point) => onDeck(ship, point, scale))
      : outlineOnMap(template, scale);
    drawArea(pen, outline, areaColour(damage?.type));
  }
  const carrier = ships.get(ships.get(turn?.id ?? "")?.view.aboard?.ship ?? "");
  if (!carrier) return;
  for (const post of turn?.posts ?? []) {
    const middle = centreOf(post);
    const { x, y } = onDeck(carrier, { x: middle.x * DECK_SCALE, y: middle.y * DECK_SCALE }, scale);
    pen.circle(x, y, 0.46).stroke(pen.ink(BRASS, 1.5, 0.9));
  }
}
