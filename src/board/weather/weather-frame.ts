import type { Unit } from "../../battle/unit.ts";
import { type Cell, FACING_VECTORS } from "../../grid/facing.ts";
import { contains, grown, type Rect } from "../../grid/rect.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { Context2D } from "../canvas.ts";
import type { BoardFrame } from "../layer.ts";
import { hashAt } from "../noise.ts";
import type { BoardUnit } from "../units/board-unit.ts";

/** What the weather is drawn from, on the board or in a still picture. */
export interface WeatherFrame {
  readonly scene: Scene;
  /** In cells. */
  readonly area: Rect;
  /** The size of a screen pixel, in cells. */
  readonly pixel: number;
  /** In milliseconds. It stands at 0 whenever the water is still. */
  readonly time: number;
  readonly units: ReadonlyMap<string, BoardUnit>;
}

/** Lays a picture with its middle at `at`. Its height is in proportion to its width unless it is given. */
export type Stamp = (
  picture: HTMLCanvasElement,
  at: Cell,
  width: number,
  angle: number,
  alpha: number,
  height?: number,
) => void;

export type WeatherPainter = (stamp: Stamp, frame: WeatherFrame) => void;

export function weatherFrameOf({ screen, area, viewport, textScale, now, stirring, units }: BoardFrame): WeatherFrame {
  return { scene: screen.scene, area, pixel: textScale.size / viewport.k, time: stirring ? now : 0, units };
}

export function stampOn(context: Context2D): Stamp {
  return (picture, { x, y }, width, angle, alpha, height = (width * picture.height) / picture.width) => {
    context.save();
    context.globalAlpha = alpha;
    context.translate(x, y);
    context.rotate(angle);
    context.drawImage(picture, -width / 2, -height / 2, width, height);
    context.restore();
  };
}

/** The angle toward which the wind blows. In a calm, smoke and waves still need some way to go. */
export function downwind({ scene }: WeatherFrame): number {
  const { x, y } = FACING_VECTORS[scene.battle.wind ?? "north"];
  return Math.atan2(y, x);
}

/** How far through its life something is, from 0 to 1, if it starts again every `period` milliseconds. */
export function ageOf({ time }: WeatherFrame, period: number, offset: number): number {
  return (time / period + offset) % 1;
}

/** It rises from 0 to 1 and falls again in the course of a life. */
export function swelling(age: number): number {
  return Math.sin(Math.PI * age);
}

/**
 * Visits a point in each square of a lattice that is fixed to the map, with about so many across the screen at any
 * zoom. It gives each a number from 0 to 1 for any salt, which is the same at every visit.
 */
export function overLattice(
  { area }: WeatherFrame,
  across: number,
  visit: (point: Cell, step: number, random: (salt: number) => number) => void,
): void {
  const step = 2 ** Math.round(Math.log2(Math.max(area.width, area.height) / across));
  for (let column = Math.floor(area.x / step) - 1; column * step < area.x + area.width + step; column++)
    for (let row = Math.floor(area.y / step) - 1; row * step < area.y + area.height + step; row++) {
      const random = (salt: number): number => hashAt(column, row, salt + across);
      visit({ x: (column + random(-1)) * step, y: (row + random(-2)) * step }, step, random);
    }
}

/** A ship where it is drawn, with its size in cells. */
export interface DrawnShip {
  readonly unit: Unit;
  readonly drawn: BoardUnit;
  readonly length: number;
  readonly beam: number;
}

/** Only so many ships get each kind of mark in a frame. */
const MOST_SHIPS = 60;

/** Those that are within so many cells of the screen. */
export function shipsInView({ units, area, scene }: WeatherFrame, among: readonly Unit[], by = 0): DrawnShip[] {
  const { scale } = scene.battle.chart;
  const ships: DrawnShip[] = [];
  for (const unit of among) {
    const drawn = units.get(unit.id);
    if (!drawn || drawn.view.gone || !contains(grown(area, by + unit.length), drawn.placement)) continue;
    const { look, drawnScale } = drawn.view;
    const [length, beam] = [(look.length * drawnScale) / scale, (look.beam * drawnScale) / scale];
    if (ships.push({ unit, drawn, length, beam }) === MOST_SHIPS) break;
  }
  return ships;
}
