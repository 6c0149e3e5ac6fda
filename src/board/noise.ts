import { createNoise2D } from "simplex-noise";

/** A fixed number from 0 to 1 for a place, so that the same tree grows there at every visit. */
export function hashAt(x: number, y: number, salt: number = 0): number {
  let mixed = Math.imul(x, 374_761_393) ^ Math.imul(y, 668_265_263) ^ Math.imul(salt + 1, 1_274_126_177);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1_103_515_245);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

let drawn = 0;
/** Smooth noise from -1 to 1, which is the same at every visit. */
export const noise = createNoise2D(() => hashAt(drawn++, 0));
