import { type Cell, FACING_VECTORS } from "../../grid/facing.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";
import { hashAt } from "../noise.ts";
import { isWater, terrainAt } from "../terrain/ground.ts";
import { Stamps } from "./stamps.ts";
import { WHITECAP } from "./weather-art.ts";

const SEAS = { rough: { share: 0.45, size: 0.3, alpha: 0.5 }, heavy: { share: 0.9, size: 0.5, alpha: 0.75 } };
const WAVE_MS = 4200;

/** The time by which the weather moves. It stands still whenever the water does. */
export function weatherClock({ now, stirring }: BoardFrame): number {
  return stirring ? now : 0;
}

/**
 * Visits the corners of a lattice that is fixed to the map, with about so many across the screen at any zoom. It gives
 * each a number from 0 to 1 for any salt, which is the same at every visit.
 */
export function overLattice(
  { area }: BoardFrame,
  across: number,
  visit: (corner: Cell, step: number, random: (salt: number) => number) => void,
): void {
  const step = 2 ** Math.round(Math.log2(Math.max(area.width, area.height) / across));
  for (let column = Math.floor(area.x / step) - 1; column * step < area.x + area.width + step; column++)
    for (let row = Math.floor(area.y / step) - 1; row * step < area.y + area.height + step; row++)
      visit({ x: column * step, y: row * step }, step, (salt) => hashAt(column, row, salt));
}

/** Whitecaps, which rise, run before the wind and fade. */
export class SeaLayer extends Stamps implements BoardLayer {
  advance(frame: BoardFrame): boolean {
    const { settings, wind, chart } = frame.screen.battle;
    const { seas = "calm" } = settings;
    const along = FACING_VECTORS[wind ?? "south"];
    if (seas !== "calm")
      overLattice(frame, 11, (corner, step, random) => {
        const { share, size, alpha } = SEAS[seas];
        const age = (weatherClock(frame) / WAVE_MS + random(1)) % 1;
        const width = step * size * (0.6 + 0.6 * random(5));
        const run = (age - 0.5) * step * 0.6;
        const at = { x: corner.x + random(2) * step + along.x * run, y: corner.y + random(3) * step + along.y * run };
        const isWet = (east: number, south: number): boolean =>
          isWater(terrainAt(chart, { x: at.x + east * width * 0.7, y: at.y + south * width * 0.7 }));
        if (random(0) > share || !(isWet(1, 0) && isWet(-1, 0) && isWet(0, 1) && isWet(0, -1))) return;
        const angle = Math.atan2(along.y, along.x) + (random(4) - 0.5) * 0.4;
        this.stamp(WHITECAP, at, width, angle, alpha * Math.sin(Math.PI * age));
      });
    this.finish();
    return false;
  }
}
