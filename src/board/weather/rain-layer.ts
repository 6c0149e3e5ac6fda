import { FACING_VECTORS } from "../../grid/facing.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";
import { hashAt } from "../noise.ts";
import { weatherClock } from "./sea-layer.ts";
import { Stamps } from "./stamps.ts";
import { RAINDROP } from "./weather-art.ts";

const FALLS = { rain: { drops: 110, pixels: 26, slant: 0.5 }, storm: { drops: 170, pixels: 46, slant: 1.8 } };
const DROP_MS = 520;

/** Streaks of rain, slanted by the wind. They are the same size at any zoom. */
export class RainLayer extends Stamps implements BoardLayer {
  advance(frame: BoardFrame): boolean {
    const { area, viewport, screen } = frame;
    const { settings, wind } = screen.battle;
    const { weather } = settings;
    if (weather === "rain" || weather === "storm") {
      const { drops, pixels, slant } = FALLS[weather];
      const blown = wind ? FACING_VECTORS[wind] : { x: 0, y: 0 };
      const angle = Math.atan2(0.8 + blown.y * slant, 0.2 + blown.x * slant);
      const length = (pixels * frame.textScale.size) / viewport.k;
      for (let drop = 0; drop < drops; drop++) {
        const time = weatherClock(frame) / DROP_MS + hashAt(drop, 0);
        const [fall, age] = [Math.floor(time), time % 1];
        const run = (age - 0.5) * length * 4;
        const x = area.x + hashAt(drop, fall, 1) * area.width + Math.cos(angle) * run;
        const y = area.y + hashAt(drop, fall, 2) * area.height + Math.sin(angle) * run;
        this.stamp(RAINDROP, { x, y }, length, angle, 0.55 * Math.sin(Math.PI * age), 2.4 / viewport.k);
      }
    }
    this.finish();
    return false;
  }
}
